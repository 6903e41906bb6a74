// Lets the page see each write to the database's file, which lies in memory. The page keeps its own
// copy of the file up to date from those writes, so a commit costs only the pages that it changed.
#include <sqlite3.h>

namespace {

using OnWrite = void (*)(int offset, const void* bytes, int size);

// SQLite's own methods for the file, but for xWrite.
struct WatchingMethods : sqlite3_io_methods {
  const sqlite3_io_methods* real;
  OnWrite on_write;
};

sqlite3_file* file_of(sqlite3* db) {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  return file;
}

int write_and_tell(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
  const auto& methods = *static_cast<const WatchingMethods*>(file->pMethods);
  const int status = methods.real->xWrite(file, bytes, size, offset);
  if (status == SQLITE_OK) methods.on_write(static_cast<int>(offset), bytes, size);
  return status;
}

}  // namespace

// Makes `bytes`, from sqlite3_malloc, the connection's file. A write that would take the file past
// `max_size` fails. The connection must stay open for good, as its methods are never freed.
extern "C" int watch_file(sqlite3* db, unsigned char* bytes, int size, int max_size,
                          OnWrite on_write) {
  const int status =
      sqlite3_deserialize(db, "main", bytes, size, size,
                          SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
  if (status != SQLITE_OK) return status;
  sqlite3_int64 limit = max_size;
  sqlite3_file_control(db, "main", SQLITE_FCNTL_SIZE_LIMIT, &limit);

  auto* const methods = static_cast<WatchingMethods*>(sqlite3_malloc(sizeof(WatchingMethods)));
  if (methods == nullptr) return SQLITE_NOMEM;
  sqlite3_file* const file = file_of(db);
  *methods = {*file->pMethods, file->pMethods, on_write};
  methods->xWrite = write_and_tell;
  file->pMethods = methods;

  // As in the shell, SQL may not write to the schema or turn off the journal. Either could leave a
  // file that does not open again.
  return sqlite3_db_config(db, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
}

extern "C" int file_size(sqlite3* db) {
  sqlite3_file* const file = file_of(db);
  sqlite3_int64 size = 0;
  file->pMethods->xFileSize(file, &size);
  return static_cast<int>(size);
}
