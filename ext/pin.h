// Keeps this library in memory until the process ends.
//
// When an entry point fails, SQLite closes the library but keeps the functions that were registered
// by then. They cannot be taken back while a statement runs, so the library has to stay instead.
#pragma once

namespace frogjump::ext {

// Returns whether it worked. It does nothing for a program that has frogjump linked in.
bool pin_library() noexcept;

}  // namespace frogjump::ext
