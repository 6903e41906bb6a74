/* frogjump: the Frog Jump puzzle for SQLite.
 *
 * A program that links frogjump::static adds the functions to every connection it opens with
 *
 *   sqlite3_auto_extension((void (*)(void))sqlite3_frogjump_init);
 */
#ifndef FROGJUMP_H
#define FROGJUMP_H

#include <sqlite3.h>

#ifndef FROGJUMP_API
#define FROGJUMP_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Adds the functions to one connection, and returns an SQLite result code. On failure it may set
 * *error to a message, which the caller frees with sqlite3_free(). A program that links
 * frogjump::static may pass NULL for `error` and `api`. */
FROGJUMP_API int sqlite3_frogjump_init(sqlite3* db, char** error, const sqlite3_api_routines* api);

#ifdef __cplusplus
}
#endif

#endif
