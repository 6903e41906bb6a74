// SQLite's API as the extension sees it: calls go through the host's table of routines in the
// loadable library, and straight to SQLite in the static one, which is built with SQLITE_CORE.
#pragma once

#include <sqlite3.h>

// Apple's sqlite3.h defines this, as its own SQLite loads nothing. It would hide the table of
// routines.
#undef SQLITE_OMIT_LOAD_EXTENSION
#include <sqlite3ext.h>

SQLITE_EXTENSION_INIT3
