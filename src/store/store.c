#include "store/store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "store/quota.h"
#include "store/transaction.h"

#define DATABASE_NAME "wolfwood.db"

Store *store_new(const char *folder)
{
    Store *store = memory_new(1, sizeof *store);

    if (folder)
        snprintf(store->path, sizeof store->path, "%s/" DATABASE_NAME, folder);
    else if (!file_user_path(store->path, FILE_HOME_DATA, DATABASE_NAME, &store->why))
        store->path[0] = '\0';
    store->lease_file = -1;
    pthread_mutex_init(&store->mutex, NULL);
    return store;
}

void store_free(Store *store)
{
    if (!store)
        return;
    sqlite3_close(store->db);
    if (store->lease_file >= 0)
        close(store->lease_file);
    pthread_mutex_destroy(&store->mutex);
    free(store->guest_key);
    free(store);
}

bool store_admit_guest(Store *store, const char *key, Quota quota, char name[STORE_NAME_SIZE],
                       Error *error)
{
    free(store->guest_key);
    store->guest_key = memory_copy(key, strlen(key) + 1, 1);
    store->quota = quota;
    store->player = -1;
    name[0] = '\0';

    transaction_begin(store, ACCESS_READ);
    sqlite3_stmt *query =
        database_query(store, "SELECT id, name FROM guests WHERE key = ?", WITH(TEXT(key)));
    while (database_next(store, query)) {
        store->player = sqlite3_column_int64(query, 0);
        database_text(query, 1, name, STORE_NAME_SIZE);
    }
    return transaction_end(store, error);
}

bool store_name_guest(Store *store, const char *name, Error *error)
{
    char clean[STORE_NAME_SIZE];

    if (!*name || strcmp(text_clean(clean, sizeof clean, name), name) != 0)
        return error_set(error, "a name is 1 to %d bytes of plain text", STORE_NAME_SIZE - 1);

    transaction_begin(store, ACCESS_WRITE);
    if (database_run(store, "SELECT id FROM guests WHERE key = ?", WITH(TEXT(store->guest_key))))
        database_refuse(store, "your key has a name already: please connect again");
    if (database_run(store, "SELECT id FROM guests WHERE name = ?", WITH(TEXT(name))))
        database_refuse(store, "the name '%s' is taken", name);
    quota_require(store);

    int64_t player =
        database_run(store, "INSERT INTO guests (key, name) VALUES (?, ?) RETURNING id",
                     WITH(TEXT(store->guest_key), TEXT(name)));
    if (!transaction_end(store, error))
        return false;
    store->player = player;
    return true;
}

bool store_is_guest(const Store *store)
{
    return store->guest_key != NULL;
}

int64_t store_player(const Store *store)
{
    return store->player;
}

bool store_has_room(Store *store, Error *error)
{
    transaction_begin(store, ACCESS_READ);
    quota_require(store);
    return transaction_end(store, error);
}
