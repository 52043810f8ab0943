#include "session/file-state.h"

#include <stdlib.h>

#include "formats/level-file.h"

char *
alg_checksum_of (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
}

static char *
resolve (const char *path)
{
  char *real_path = realpath (path, NULL);

  return real_path != NULL ? real_path : g_strdup (path);
}

AlgFileState *
alg_file_state_locate (const char *path)
{
  AlgFileState *state = g_new0 (AlgFileState, 1);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *name = g_path_get_basename (absolute);
  g_autofree char *folder = g_path_get_dirname (absolute);
  g_autofree char *real_folder = resolve (folder);

  state->path = g_build_filename (real_folder, name, NULL);
  state->real_path = resolve (state->path);
  state->exists = g_file_test (state->path, G_FILE_TEST_EXISTS);
  state->is_folder = g_file_test (state->path, G_FILE_TEST_IS_DIR);
  return state;
}

AlgFileState *
alg_file_state_read (const char *path, const char *known_checksum)
{
  AlgFileState *state = alg_file_state_locate (path);
  g_autoptr (GBytes) bytes = alg_file_load (state->path, &state->error);

  if (bytes == NULL)
    return state;
  state->checksum = alg_checksum_of (bytes);
  if (g_strcmp0 (state->checksum, known_checksum) != 0)
    state->level = alg_level_read (bytes, &state->error);
  return state;
}

void
alg_file_state_free (AlgFileState *state)
{
  g_free (state->path);
  g_free (state->real_path);
  g_free (state->checksum);
  g_clear_pointer (&state->level, alg_level_unref);
  g_clear_error (&state->error);
  g_free (state);
}
