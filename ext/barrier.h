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

// Makes a failed outcome the result of a function or a column, and frees its message.
inline void set_error(sqlite3_context* context, Outcome outcome) noexcept {
  if (outcome.message != nullptr) {
    sqlite3_result_error(context, outcome.message, -1);
    sqlite3_free(outcome.message);
  } else if (outcome.status == SQLITE_NOMEM) {
    sqlite3_result_error_nomem(context);
  } else {
    sqlite3_result_error_code(context, outcome.status);
  }
}

}  // namespace frogjump::ext
