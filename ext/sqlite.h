// SQLite's API as the extension sees it: calls go through the host's table of routines in the
// loadable library, and straight to SQLite in the static one, which is built with SQLITE_CORE.
#pragma once

#include <sqlite3.h>

// Apple's sqlite3.h defines SQLITE_OMIT_LOAD_EXTENSION, which would make sqlite3ext.h leave out the
// table of routines. So the macro is undefined here. #import then keeps sqlite3ext.h from including
// sqlite3.h again, which would define it once more.
#ifdef SQLITE_OMIT_LOAD_EXTENSION
#pragma GCC system_header
#import <sqlite3.h>
#undef SQLITE_OMIT_LOAD_EXTENSION
#endif

#include <sqlite3ext.h>

SQLITE_EXTENSION_INIT3
