// The entry points: check the host, then register the functions and the tables.
#include "frogjump.h"

#include "ext/barrier.h"
#include "ext/functions.h"
#include "ext/pin.h"
#include "ext/sqlite.h"
#include "ext/tables/list.h"

SQLITE_EXTENSION_INIT1

namespace {

// 3.31.0 is the first version with SQLITE_INNOCUOUS. An older host's table of routines lacks some
// that we call, so the check of the version uses only routines that every host has.
constexpr int oldest_host = 3'031'000;

struct Host {
  int version;
  const char* version_text;
  char* (*format)(const char*, ...);
  bool bound;  // false if the library already serves another copy of SQLite in this process
};

Host meet_host([[maybe_unused]] const sqlite3_api_routines* api) {
#ifdef SQLITE_CORE
  return {sqlite3_libversion_number(), sqlite3_libversion(), sqlite3_mprintf, true};
#else
  Host host{api->libversion_number(), api->libversion(), api->mprintf, false};
  if (host.version < oldest_host) return host;
  // Set only once, so that one thread can load the extension while another runs it.
  static const sqlite3_api_routines* const first = sqlite3_api = api;
  host.bound = first == api;
  return host;
#endif
}

// Whether an earlier load of this version ran to its end. The query names the function and the
// table that are registered last.
bool is_loaded(sqlite3* db) {
  constexpr const char* sql = "SELECT 1 WHERE frog_version() = '" FROGJUMP_VERSION
                              "' AND NOT EXISTS (SELECT 1 FROM frog_tests(NULL))";
  sqlite3_stmt* query = nullptr;
  const bool same = sqlite3_prepare_v2(db, sql, -1, &query, nullptr) == SQLITE_OK &&
                    sqlite3_step(query) == SQLITE_ROW;
  sqlite3_finalize(query);
  return same;
}

// Both entry points call this function. If one called the other instead, the call could go to
// another frogjump library in the process, because SQLite makes a library's exports global.
int load(sqlite3* db, char** error, const sqlite3_api_routines* api) {
  const Host host = meet_host(api);
  const auto fail = [&](int status, const char* format, const char* detail) {
    if (error != nullptr) *error = host.format(format, detail);
    return status;
  };
  if (host.version < oldest_host) {
    return fail(SQLITE_ERROR, "frogjump needs SQLite 3.31.0 or later, and this is %s",
                host.version_text);
  }
  if (!host.bound) {
    return fail(SQLITE_ERROR,
                "frogjump already serves another copy of SQLite in this process; for this one "
                "(%s), load a copy of the library's file",
                host.version_text);
  }

  if (!frogjump::ext::pin_library()) {
    return fail(SQLITE_ERROR, "%s", "frogjump could not keep its library in memory");
  }
  frogjump::ext::prepare_to_throw();
  int status = frogjump::ext::register_functions(db);
  // SQLite refuses to replace a function while a statement runs, so a second SELECT
  // load_extension() gets SQLITE_BUSY. If this version is loaded already, that is no failure.
  if (status == SQLITE_BUSY && is_loaded(db)) return SQLITE_OK;
  if (status == SQLITE_OK) status = frogjump::ext::register_tables(db);
  if (status == SQLITE_OK) return SQLITE_OK;
  return fail(status, "frogjump could not add its functions: %s",
              status == SQLITE_BUSY ? "their names are taken; load it on a new connection"
                                    : sqlite3_errstr(status));
}

}  // namespace

int sqlite3_frogjump_init(sqlite3* db, char** error, const sqlite3_api_routines* api) {
  return load(db, error, api);
}

#ifndef SQLITE_CORE
// SQLite tries this name first, so the library loads whatever its file is called.
extern "C" FROGJUMP_API int sqlite3_extension_init(sqlite3* db, char** error,
                                                   const sqlite3_api_routines* api) {
  return load(db, error, api);
}
#endif
