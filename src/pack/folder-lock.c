/* The lock is a file that only one can create. The hard part is to know that its holder has died.
 *
 * A holder also has a kernel lock on the folder, which ends with the process. That reaches only
 * those who see the folder the same way: not through the document portal, or from another machine.
 * So the file names its holder's view. Whoever has the kernel lock and finds their own view there
 * may take over at once. For the others, the holder rewrites the file every second, and counts as
 * dead after a long silence. */

#include "pack/folder-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdint.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "formats/file-error.h"

#define HEARTBEAT_US G_USEC_PER_SEC
#define SILENCE_SECONDS 15
#define RETRY_US (50 * G_TIME_SPAN_MILLISECOND)
#define NO_VIEW "no kernel lock\n"

struct AlgFolderLock {
  char *path, *view;
  int folder_fd, fd;
  GThread *heartbeat;
  GAsyncQueue *stop;
};

static gboolean
sign (const AlgFolderLock *lock)
{
  return pwrite (lock->fd, lock->view, strlen (lock->view), 0) >= 0;
}

static gpointer
beat (gpointer data)
{
  AlgFolderLock *lock = data;

  while (g_async_queue_timeout_pop (lock->stop, HEARTBEAT_US) == NULL)
    sign (lock);
  return NULL;
}

/* Returns the view. */
static char *
lock_in_kernel (int folder_fd)
{
  GStatBuf info;
  int result;

  do
    result = flock (folder_fd, LOCK_EX);
  while (result != 0 && errno == EINTR);
  if (result != 0 || fstat (folder_fd, &info) != 0)
    return g_strdup (NO_VIEW);
  return g_strdup_printf ("%s %ju %ju\n", g_get_host_name (), (uintmax_t) info.st_dev,
                          (uintmax_t) info.st_ino);
}

static gboolean
is_left_by_own_view (const AlgFolderLock *lock)
{
  g_autofree char *view = NULL;

  return !g_str_equal (lock->view, NO_VIEW) && g_file_test (lock->path, G_FILE_TEST_IS_REGULAR) &&
         g_file_get_contents (lock->path, &view, NULL, NULL) && g_str_equal (view, lock->view);
}

static gboolean
has_gone_silent (const AlgFolderLock *lock)
{
  GStatBuf info;

  return g_lstat (lock->path, &info) == 0 &&
         ABS (g_get_real_time () / G_USEC_PER_SEC - info.st_mtime) > SILENCE_SECONDS;
}

static gboolean
create_file (AlgFolderLock *lock, GError **error)
{
  while ((lock->fd = open (lock->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) < 0) {
    gboolean is_own_view;

    if (errno != EEXIST)
      return alg_fail_with_errno (NULL, error);
    is_own_view = is_left_by_own_view (lock);
    if ((is_own_view || has_gone_silent (lock)) && unlink (lock->path) != 0 && errno != ENOENT)
      return alg_fail_with_errno (ALG_FOLDER_LOCK_NAME, error);
    /* Also after a silence: another who noticed it too must not delete the new file instead. */
    if (!is_own_view)
      g_usleep (RETRY_US);
  }
  /* A full disk may refuse this, and recovery must go on even then. */
  sign (lock);
  return TRUE;
}

AlgFolderLock *
alg_folder_lock_acquire (const char *folder, GError **error)
{
  int folder_fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  AlgFolderLock *lock;

  if (folder_fd < 0) {
    alg_fail_with_errno (NULL, error);
    return NULL;
  }

  lock = g_new0 (AlgFolderLock, 1);
  lock->folder_fd = folder_fd;
  lock->path = g_build_filename (folder, ALG_FOLDER_LOCK_NAME, NULL);
  lock->view = lock_in_kernel (folder_fd);
  if (!create_file (lock, error)) {
    alg_folder_lock_release (lock, FALSE);
    return NULL;
  }
  lock->stop = g_async_queue_new ();
  lock->heartbeat = g_thread_new ("folder-lock", beat, lock);
  return lock;
}

void
alg_folder_lock_release (AlgFolderLock *lock, gboolean is_tidy)
{
  if (lock->heartbeat != NULL) {
    g_async_queue_push (lock->stop, lock);
    g_thread_join (lock->heartbeat);
    g_async_queue_unref (lock->stop);
    close (lock->fd);
  }
  if (is_tidy)
    unlink (lock->path);
  close (lock->folder_fd);
  g_free (lock->path);
  g_free (lock->view);
  g_free (lock);
}

gboolean
alg_folder_lock_flush (AlgFolderLock *lock, GError **error)
{
  /* Not every file system can flush a folder. */
  return fsync (lock->folder_fd) == 0 || errno == EINVAL || errno == ENOSYS ||
         alg_fail_with_errno (NULL, error);
}
