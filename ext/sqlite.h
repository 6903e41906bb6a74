// SQLite's API as the extension sees it: calls go through the host's table of routines in the
// loadable library, and straight to SQLite in the static one, which is built with SQLITE_CORE.
#pragma once

#include <sqlite3ext.h>

SQLITE_EXTENSION_INIT3
