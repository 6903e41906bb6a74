#include "ext/pin.h"

#ifdef SQLITE_CORE
#elif defined(_WIN32)
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace frogjump::ext {

bool pin_library() noexcept {
  [[maybe_unused]] static constexpr char inside_this_library = 0;
#ifdef SQLITE_CORE
  return true;
#elif defined(_WIN32)
  HMODULE library = nullptr;
  return GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                            &inside_this_library, &library) != 0;
#else
  // The loader counts the handles to a library, and this handle is never closed.
  Dl_info library{};
  return dladdr(&inside_this_library, &library) != 0 &&
         dlopen(library.dli_fname, RTLD_LAZY | RTLD_NOLOAD) != nullptr;
#endif
}

}  // namespace frogjump::ext
