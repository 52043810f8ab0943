/* Carries edits of a pack out on the disk queue, keeps them for undo, and takes the open documents
 * along. */

#include "edit/history.h"
#include "session/arrangement-private.h"
#include "session/releasing.h"
#include "session/workspace-private.h"

/* Each holds on to the pack as it was. */
#define MAX_STEPS 50

typedef struct {
  AlgPackEdit *edit;
  char *label;
  gint64 time;
} Step;

/* An open document, and what happened to its file. */
typedef struct {
  AlgDocument *document;
  char *name; /* Of its file… */
  char *id;   /* …or, if it has lost that, of its level. */
  const AlgFileChange *change;
  AlgFileState *before, *after;
} Follower;

typedef struct {
  AlgWorkspace *workspace;
  char *folder, *label;
  AlgArrangedFunc func;
  gpointer data;
  GPtrArray *comes_from, *goes_to; /* Arrays of steps; the first is NULL for a new one. */

  AlgArrangement *arrangement; /* Or NULL, with @edit. */
  AlgLivePack *live_pack;
  AlgPack *known_pack;
  GArray *followers;

  AlgArrangedState state;
  AlgPackEdit *edit, *way_back;
  GError *error;
} Job;

static void
drop_edit (AlgPackEdit *edit)
{
  alg_release_in_thread (edit, (GDestroyNotify) alg_pack_edit_unref);
}

static void
step_free (gpointer data)
{
  Step *step = data;

  g_clear_pointer (&step->edit, drop_edit);
  g_free (step->label);
  g_free (step);
}

GPtrArray *
alg_arranging_steps_new (void)
{
  return g_ptr_array_new_with_free_func (step_free);
}

static void
push_step (GPtrArray *steps, AlgPackEdit *edit, const char *label, gint64 time)
{
  if (steps->len == MAX_STEPS)
    g_ptr_array_remove_index (steps, 0);
  g_ptr_array_add (steps, g_memdup2 (&(Step){ alg_pack_edit_ref (edit), g_strdup (label), time },
                                     sizeof (Step)));
}

/* Documents */

static void
clear_follower (gpointer data)
{
  Follower *follower = data;

  g_object_unref (follower->document);
  g_free (follower->name);
  g_free (follower->id);
  g_clear_pointer (&follower->before, alg_file_state_free);
  g_clear_pointer (&follower->after, alg_file_state_free);
}

static GArray *
list_followers (AlgWorkspace *self, const char *folder)
{
  GArray *followers = g_array_new (FALSE, FALSE, sizeof (Follower));

  g_array_set_clear_func (followers, clear_follower);
  for (guint i = 0; i < self->documents->len; i++) {
    AlgDocument *document = self->documents->pdata[i];
    const char *path = alg_document_get_path (document);

    if (g_strcmp0 (alg_document_get_folder (document), folder) == 0)
      g_array_append_vals (
          followers,
          &(Follower){ g_object_ref (document), path != NULL ? g_path_get_basename (path) : NULL,
                       path == NULL ? g_strdup (alg_document_get_level (document)->id) : NULL },
          1);
  }
  return followers;
}

static AlgFileState *
read_file (const AlgPackEdit *edit, const char *name)
{
  g_autofree char *path = name != NULL ? g_build_filename (edit->folder, name, NULL) : NULL;

  return path != NULL ? alg_file_state_read (path, NULL) : NULL;
}

static void
look_before (Follower *follower, const AlgPackEdit *edit)
{
  for (guint i = 0; follower->name != NULL && i < edit->changes->len; i++) {
    const AlgFileChange *change = &g_array_index (edit->changes, AlgFileChange, i);

    if (g_strcmp0 (change->old_name, follower->name) == 0) {
      follower->change = change;
      follower->before = read_file (edit, change->old_name);
      return;
    }
  }
}

/* A document whose file was removed gets it back with the undo. */
static void
look_after (Follower *follower, const AlgPackEdit *edit)
{
  if (follower->change != NULL)
    follower->after = read_file (edit, follower->change->new_name);

  for (guint i = 0; follower->id != NULL && follower->after == NULL && i < edit->changes->len;
       i++) {
    const AlgFileChange *change = &g_array_index (edit->changes, AlgFileChange, i);
    g_autoptr (AlgFileState) added =
        change->kind == ALG_FILE_CHANGE_ADD ? read_file (edit, change->new_name) : NULL;

    if (added != NULL && added->level != NULL && g_strcmp0 (added->level->id, follower->id) == 0)
      follower->after = g_steal_pointer (&added);
  }
}

static void
follow (AlgWorkspace *self, const Follower *follower)
{
  if (follower->after != NULL)
    alg_document_follow_file (follower->document, follower->before, follower->after);
  else if (follower->change != NULL && alg_document_is_modified (follower->document))
    alg_document_lose_file (follower->document);
  else if (follower->change != NULL)
    alg_workspace_close_document (self, follower->document);
}

/* The job */

static void
prepare (gpointer data)
{
  Job *job = data;
  AlgLivePack *live = g_hash_table_lookup (job->workspace->packs, job->folder);

  job->followers = list_followers (job->workspace, job->folder);
  if (live == NULL)
    return;
  job->live_pack = g_object_ref (live);
  if (alg_live_pack_get_pack (live) != NULL)
    job->known_pack = alg_pack_ref (alg_live_pack_get_pack (live));
  alg_live_pack_begin_change (live);
}

/* Returns whether the edit is to be applied at once. */
static gboolean
plan (Job *job, const AlgPack *known_pack)
{
  g_autoptr (AlgPack) pack = alg_pack_read (job->folder, known_pack, NULL, &job->error);
  gboolean relists = job->arrangement->kind == ALG_ARRANGE_RELIST;

  job->edit = pack != NULL ? alg_arrangement_plan (job->arrangement, pack, &job->error) : NULL;
  g_clear_pointer (&job->arrangement, alg_arrangement_free);
  if (job->edit == NULL)
    return FALSE;

  if (alg_pack_edit_changes_slugs (job->edit))
    job->state = ALG_ARRANGED_AWAITS_CONSENT;
  else if (job->edit->changes->len == 0 && !relists)
    job->state = ALG_ARRANGED_NEEDLESS;
  else
    return TRUE;
  return FALSE;
}

static void
work (gpointer data)
{
  Job *job = data;
  g_autoptr (AlgPack) known_pack = g_steal_pointer (&job->known_pack);

  if (job->arrangement != NULL && !plan (job, known_pack))
    return;

  for (guint i = 0; i < job->followers->len; i++)
    look_before (&g_array_index (job->followers, Follower, i), job->edit);
  job->way_back = alg_pack_edit_apply (job->edit, &job->error);
  job->state = job->way_back != NULL ? ALG_ARRANGED_DONE : ALG_ARRANGED_FAILED;
  for (guint i = 0; job->way_back != NULL && i < job->followers->len; i++)
    look_after (&g_array_index (job->followers, Follower, i), job->edit);
}

static void
record (const Job *job)
{
  AlgWorkspace *self = job->workspace;

  /* A step that failed can be tried again, but no longer holds up the undo of a tab. */
  if (job->way_back == NULL) {
    if (job->comes_from != NULL)
      push_step (job->comes_from, job->edit, job->label, ALG_HISTORY_EARLIEST);
    return;
  }
  if (job->comes_from == NULL)
    g_ptr_array_set_size (self->redo_steps, 0);
  push_step (job->goes_to, job->way_back, job->label, alg_history_tick ());
}

static void
finish (gpointer data)
{
  g_autofree Job *job = data;
  g_autoptr (AlgWorkspace) self = job->workspace;

  record (job);
  for (guint i = 0; job->way_back != NULL && i < job->followers->len; i++)
    follow (self, &g_array_index (job->followers, Follower, i));
  if (job->live_pack != NULL)
    alg_live_pack_end_change (job->live_pack);
  self->n_arrangements--;
  alg_workspace_emit_steps_changed (self);
  job->func (job->data, &(AlgArranged){ job->state, job->label, job->edit, job->error });

  g_free (job->folder);
  g_free (job->label);
  g_clear_object (&job->live_pack);
  g_array_unref (job->followers);
  g_clear_pointer (&job->edit, drop_edit);
  g_clear_pointer (&job->way_back, alg_pack_edit_unref);
  g_clear_error (&job->error);
}

/* @job has what is particular to it. */
static void
submit (AlgWorkspace *self, const char *folder, const char *label, Job job)
{
  static const AlgDiskJob phases = { prepare, work, finish };

  job.workspace = g_object_ref (self);
  job.folder = g_strdup (folder);
  job.label = g_strdup (label);
  if (job.goes_to == NULL)
    job.goes_to = self->undo_steps;
  self->n_arrangements++;
  alg_disk_queue_add (&phases, g_memdup2 (&job, sizeof job));
  alg_workspace_emit_steps_changed (self);
}

void
alg_workspace_arrange (AlgWorkspace *self, AlgArrangement *arrangement, AlgArrangedFunc func,
                       gpointer data)
{
  submit (self, arrangement->folder, arrangement->label,
          (Job){ .func = func, .data = data, .arrangement = arrangement });
}

void
alg_workspace_consent (AlgWorkspace *self, AlgPackEdit *edit, const char *label,
                       AlgArrangedFunc func, gpointer data)
{
  submit (self, edit->folder, label,
          (Job){ .func = func, .data = data, .edit = alg_pack_edit_ref (edit) });
}

gboolean
alg_workspace_is_arranging (AlgWorkspace *self)
{
  return self->n_arrangements > 0;
}

/* Undo and redo */

static gint64
get_time (const GPtrArray *steps, const char **label)
{
  const Step *step = steps->len > 0 ? steps->pdata[steps->len - 1] : NULL;

  if (label != NULL)
    *label = step != NULL ? step->label : NULL;
  return step != NULL ? step->time : 0;
}

gint64
alg_workspace_get_undo_time (AlgWorkspace *self, const char **label)
{
  return get_time (self->undo_steps, label);
}

gint64
alg_workspace_get_redo_time (AlgWorkspace *self, const char **label)
{
  return get_time (self->redo_steps, label);
}

static void
take_step (AlgWorkspace *self, GPtrArray *from, GPtrArray *to, AlgArrangedFunc func, gpointer data)
{
  Step *step;
  AlgPackEdit *edit;

  g_return_if_fail (from->len > 0);

  step = g_ptr_array_steal_index (from, from->len - 1);
  edit = g_steal_pointer (&step->edit);
  submit (self, edit->folder, step->label,
          (Job){ .func = func, .data = data, .comes_from = from, .goes_to = to, .edit = edit });
  step_free (step);
}

void
alg_workspace_undo (AlgWorkspace *self, AlgArrangedFunc func, gpointer data)
{
  take_step (self, self->undo_steps, self->redo_steps, func, data);
}

void
alg_workspace_redo (AlgWorkspace *self, AlgArrangedFunc func, gpointer data)
{
  take_step (self, self->redo_steps, self->undo_steps, func, data);
}
