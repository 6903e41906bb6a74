// The two things that the page cannot do through SQLite's own functions.
#include <frogjump.h>

// SQLite calls this once, as its SQLITE_EXTRA_INIT.
extern "C" int add_frogjump_to_every_connection(const char* /*unused*/) {
  return sqlite3_auto_extension(reinterpret_cast<void (*)()>(sqlite3_frogjump_init));
}

// A number that changes with every commit to the main database.
extern "C" unsigned data_version(sqlite3* db) {
  unsigned version = 0;
  sqlite3_file_control(db, "main", SQLITE_FCNTL_DATA_VERSION, &version);
  return version;
}
