/* Lets one process, and one thread, at a time edit a folder. */

#pragma once

#include <glib.h>

#define ALG_FOLDER_LOCK_NAME ".algorithy-edit"

typedef struct AlgFolderLock AlgFolderLock;

/* Waits for a holder that lives, and takes over from one that died. */
AlgFolderLock *alg_folder_lock_acquire (const char *folder, GError **error);

/* Unless the folder @is_tidy, the lock's file stays, as a sign that there is work to recover. */
void alg_folder_lock_release (AlgFolderLock *lock, gboolean is_tidy);

/* Puts the folder's names on the disk. */
gboolean alg_folder_lock_flush (AlgFolderLock *lock, GError **error);
