#include "faults.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <signal.h>
#include <sys/stat.h>

static gboolean is_active, refuses_locks;
static Fault kind;
static int countdown;

void
faults_start (Fault fault, int n_good)
{
  is_active = TRUE;
  kind = fault;
  countdown = n_good;
}

gboolean
faults_stop (void)
{
  is_active = FALSE;
  return countdown < 0;
}

void
faults_refuse_locks (gboolean refuse)
{
  refuses_locks = refuse;
}

static gboolean
is_due (void)
{
  int left = is_active ? g_atomic_int_add (&countdown, -1) : 1;

  return left == 0 || (left < 0 && kind != FAULT_ONCE);
}

static int
strike (GError **error)
{
  if (kind == FAULT_KILL)
    (void) raise (SIGKILL);
  g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_IO, "Injected");
  errno = EIO;
  return -1;
}

/* NOLINTBEGIN(misc-use-internal-linkage): the linker calls these. */
#define WRAP(name, ...)                                                                            \
  int __real_##name (__VA_ARGS__);                                                                 \
  int __wrap_##name (__VA_ARGS__);                                                                 \
  int __wrap_##name (__VA_ARGS__)

WRAP (flock, int fd, int operation)
{
  errno = ENOSYS;
  return refuses_locks ? -1 : __real_flock (fd, operation);
}

WRAP (fsync, int fd)
{
  return is_due () ? strike (NULL) : __real_fsync (fd);
}

WRAP (lstat64, const char *path, struct stat *info)
{
  return is_due () ? strike (NULL) : __real_lstat64 (path, info);
}

WRAP (open64, const char *path, int flags, mode_t mode)
{
  return is_due () ? strike (NULL) : __real_open64 (path, flags, mode);
}

WRAP (rename, const char *from, const char *to)
{
  return is_due () ? strike (NULL) : __real_rename (from, to);
}

WRAP (unlink, const char *path)
{
  return is_due () ? strike (NULL) : __real_unlink (path);
}

WRAP (g_file_trash, GFile *file, GCancellable *cancellable, GError **error)
{
  return is_due () ? strike (error) == 0 : __real_g_file_trash (file, cancellable, error);
}

/* A write that is not atomic stops halfway. */
WRAP (g_file_set_contents_full, const char *path, const char *contents, gssize length,
      GFileSetContentsFlags flags, int mode, GError **error)
{
  if (!is_due ())
    return __real_g_file_set_contents_full (path, contents, length, flags, mode, error);
  if ((flags & G_FILE_SET_CONTENTS_CONSISTENT) == 0)
    __real_g_file_set_contents_full (path, contents, length / 2, flags, mode, NULL);
  return strike (error) == 0;
}
/* NOLINTEND(misc-use-internal-linkage) */
