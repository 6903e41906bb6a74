// Gives every connection the functions that the page offers.
#include <frogjump.h>

extern "C" int sqlite3_series_init(sqlite3* db, char** error, const sqlite3_api_routines* api);

// SQLite calls this once, as its SQLITE_EXTRA_INIT.
extern "C" int add_built_in_extensions(const char* /*unused*/) {
  const int status = sqlite3_auto_extension(reinterpret_cast<void (*)()>(sqlite3_series_init));
  if (status != SQLITE_OK) return status;
  return sqlite3_auto_extension(reinterpret_cast<void (*)()>(sqlite3_frogjump_init));
}
