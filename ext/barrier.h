// The exception barrier: every callback that runs code which can throw goes through it.
#pragma once

#include <exception>
#include <new>

#include "ext/sqlite.h"

namespace frogjump::ext {

struct Outcome {
  int status = SQLITE_OK;
  char* message = nullptr;  // with SQLITE_ERROR; the receiver frees it with sqlite3_free
};

// The first time that a thread throws, the C++ library allocates some state for it, and glibc
// aborts if that fails. Calling this makes that allocation early, before our own work can fill the
// heap.
inline void prepare_to_throw() noexcept {
  [[maybe_unused]] const volatile int kept = std::uncaught_exceptions();
}

// Runs `work` for the SQL function called `name`.
template <typename Work>
Outcome guarded(const char* name, Work work) noexcept {
  prepare_to_throw();
  try {
    work();
    return {};
  } catch (const std::bad_alloc&) {
    return {SQLITE_NOMEM};
  } catch (const std::exception& error) {
    char* const message = sqlite3_mprintf("%s: %s", name, error.what());
    return {message != nullptr ? SQLITE_ERROR : SQLITE_NOMEM, message};
  } catch (...) {
    return {SQLITE_INTERNAL};
  }
}

}  // namespace frogjump::ext
