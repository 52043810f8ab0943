#include "session/live-pack.h"

#include <string.h>

#include "check/uniqueness.h"
#include "formats/folder.h"
#include "session/live-search.h"

#define SETTLE_DELAY_MS 200

struct _AlgLivePack {
  GObject parent_instance;

  char *folder, *error;
  GListStore *levels;
  GHashTable *files; /* Path → AlgPackLevel, foreign ones too. Replaced, never changed. */
  GFileMonitor *monitor;
  guint settle_source;
  GCancellable *scan; /* Set while one runs. */
  gboolean scan_again;

  AlgLiveSearch *search;
  AlgPackLevel *searched; /* The level that @search is about. */
  guint next_to_search;
};

G_DEFINE_FINAL_TYPE (AlgLivePack, alg_live_pack, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  AlgResult result;
  GPtrArray *findings;
} Audit;

static void
audit_free (gpointer data)
{
  Audit *audit = data;

  g_clear_pointer (&audit->findings, g_ptr_array_unref);
  g_free (audit);
}

static gpointer
run_audit (AlgSearchJob *job, const AlgLevel *level, AlgLimits limits, guint options,
           GCancellable *cancellable)
{
  g_autoptr (AlgRun) run =
      alg_run_new_full (&level->board, level->solution, ALG_RUN_NO_BUDGET, cancellable);
  g_autoptr (AlgOptimum) optimum = NULL;
  g_autoptr (AlgReview) review = NULL;
  Audit audit = { *alg_run_get_result (run), alg_findings_new () };

  /* The level that is open comes first. */
  limits.threads = 1;
  alg_audit_search (level, &limits, cancellable, &optimum, &review);
  alg_audit_add_findings (level, &audit.result, optimum, review, audit.findings);
  return g_memdup2 (&audit, sizeof audit);
}

static void on_search_changed (AlgLivePack *self);

static void
search_next (AlgLivePack *self)
{
  static const AlgSearchKind kind = { run_audit, audit_free };

  while (self->search == NULL &&
         self->next_to_search < g_list_model_get_n_items (G_LIST_MODEL (self->levels))) {
    g_autoptr (AlgPackLevel) level =
        g_list_model_get_item (G_LIST_MODEL (self->levels), self->next_to_search++);

    if (level->searched)
      continue;
    g_set_object (&self->searched, level);
    self->search = alg_live_search_new (&kind);
    g_signal_connect_swapped (self->search, "changed", G_CALLBACK (on_search_changed), self);
    alg_live_search_set_level (self->search, level->level);
    alg_live_search_set_active (self->search, TRUE);
  }
}

static void
on_search_changed (AlgLivePack *self)
{
  Audit *audit = alg_live_search_get_snapshot (self->search);

  alg_pack_level_set_searched (self->searched, &audit->result, g_steal_pointer (&audit->findings));
  g_clear_object (&self->search);
  search_next (self);
  g_signal_emit (self, changed_signal, 0);
}

static GHashTable *
files_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
}

typedef struct {
  char *folder;
  GHashTable *known;
} Scan;

static void
scan_free (gpointer data)
{
  Scan *scan = data;

  g_free (scan->folder);
  g_hash_table_unref (scan->known);
  g_free (scan);
}

static char *
query_etag (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_ETAG_VALUE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return info != NULL ? g_strdup_printf ("%s %" G_GOFFSET_FORMAT, g_file_info_get_etag (info),
                                         g_file_info_get_size (info))
                      : g_strdup ("");
}

static void
scan_folder (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Scan *scan = data;
  GError *error = NULL;
  g_autoptr (GPtrArray) paths = alg_folder_list (scan->folder, &error);
  GHashTable *files;

  if (paths == NULL) {
    g_task_return_error (task, error);
    return;
  }

  files = files_new ();
  for (guint i = 0; i < paths->len && !g_cancellable_is_cancelled (cancellable); i++) {
    g_autofree char *etag = query_etag (paths->pdata[i]);
    AlgPackLevel *known = g_hash_table_lookup (scan->known, paths->pdata[i]);
    AlgPackLevel *level = known != NULL && g_str_equal (known->etag, etag)
                              ? g_object_ref (known)
                              : alg_pack_level_load (paths->pdata[i], etag);

    g_hash_table_insert (files, level->path, level);
  }
  g_task_return_pointer (task, files, (GDestroyNotify) g_hash_table_unref);
}

static int
compare_levels (gconstpointer one, gconstpointer other)
{
  const AlgPackLevel *a = *(AlgPackLevel *const *) one, *b = *(AlgPackLevel *const *) other;

  return a->order != b->order ? (a->order > b->order) - (a->order < b->order)
                              : strcmp (a->path, b->path);
}

static void
find_twins (const GPtrArray *levels)
{
  AlgIdentity *identities = g_new0 (AlgIdentity, levels->len + 1);

  for (guint i = 0; i < levels->len; i++) {
    const AlgPackLevel *file = levels->pdata[i];
    const AlgLevel *level = file->level;

    identities[i] = (AlgIdentity){ file->path, level != NULL ? level->id : NULL,
                                   level != NULL ? level->slug : NULL, alg_findings_new () };
  }
  alg_check_uniqueness (identities, levels->len);
  for (guint i = 0; i < levels->len; i++)
    alg_pack_level_set_twins (levels->pdata[i], identities[i].findings);
  g_free (identities);
}

static gboolean
is_listed_at (AlgLivePack *self, guint position, gpointer level)
{
  g_autoptr (GObject) listed = g_list_model_get_item (G_LIST_MODEL (self->levels), position);

  return listed == level;
}

/* Replaces only the stretch that differs, so that the list keeps its place and its rows. */
static void
list_levels (AlgLivePack *self, const GPtrArray *levels)
{
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (self->levels)), new_end = levels->len,
        first = 0;

  while (first < MIN (old_end, new_end) && is_listed_at (self, first, levels->pdata[first]))
    first++;
  for (; first < MIN (old_end, new_end) &&
         is_listed_at (self, old_end - 1, levels->pdata[new_end - 1]);
       new_end--)
    old_end--;
  g_list_store_splice (self->levels, first, old_end - first,
                       new_end > first ? levels->pdata + first : NULL, new_end - first);
}

static void
on_scanned (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  GHashTable *files = g_task_propagate_pointer (G_TASK (result), &error);
  AlgLivePack *self = data;
  GHashTableIter iter;
  AlgPackLevel *level;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->scan);
  g_free (self->error);
  self->error = error != NULL ? g_strdup (error->message) : NULL;
  g_hash_table_unref (self->files);
  self->files = files != NULL ? files : files_new ();

  g_hash_table_iter_init (&iter, self->files);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &level))
    if (!level->is_foreign)
      g_ptr_array_add (levels, level);
  g_ptr_array_sort (levels, compare_levels);
  find_twins (levels);
  list_levels (self, levels);

  self->next_to_search = 0;
  search_next (self);
  if (self->scan_again)
    alg_live_pack_rescan (self);
  g_signal_emit (self, changed_signal, 0);
}

void
alg_live_pack_rescan (AlgLivePack *self)
{
  g_autoptr (GTask) task = NULL;
  Scan *scan;

  self->scan_again = self->scan != NULL;
  if (self->scan_again)
    return;

  scan = g_new (Scan, 1);
  *scan = (Scan){ g_strdup (self->folder), g_hash_table_ref (self->files) };
  self->scan = g_cancellable_new ();
  task = g_task_new (NULL, self->scan, on_scanned, self);
  g_task_set_task_data (task, scan, scan_free);
  g_task_run_in_thread (task, scan_folder);
}

static void
on_settled (gpointer data)
{
  AlgLivePack *self = data;

  self->settle_source = 0;
  alg_live_pack_rescan (self);
}

static void
on_folder_event (AlgLivePack *self)
{
  if (self->settle_source == 0)
    self->settle_source = g_timeout_add_once (SETTLE_DELAY_MS, on_settled, self);
}

static void
alg_live_pack_finalize (GObject *object)
{
  AlgLivePack *self = ALG_LIVE_PACK (object);

  g_cancellable_cancel (self->scan);
  g_clear_object (&self->scan);
  g_clear_handle_id (&self->settle_source, g_source_remove);
  g_clear_object (&self->monitor);
  g_clear_object (&self->search);
  g_clear_object (&self->searched);
  g_object_unref (self->levels);
  g_hash_table_unref (self->files);
  g_free (self->folder);
  g_free (self->error);

  G_OBJECT_CLASS (alg_live_pack_parent_class)->finalize (object);
}

static void
alg_live_pack_class_init (AlgLivePackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_live_pack_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_LIVE_PACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
alg_live_pack_init (AlgLivePack *self)
{
  self->levels = g_list_store_new (ALG_TYPE_PACK_LEVEL);
  self->files = files_new ();
}

AlgLivePack *
alg_live_pack_new (const char *folder)
{
  AlgLivePack *self = g_object_new (ALG_TYPE_LIVE_PACK, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (folder);

  self->folder = g_file_get_path (file);
  self->monitor = g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_folder_event), self,
                             G_CONNECT_SWAPPED);
  alg_live_pack_rescan (self);
  return self;
}

const char *
alg_live_pack_get_folder (AlgLivePack *self)
{
  return self->folder;
}

GListModel *
alg_live_pack_get_levels (AlgLivePack *self)
{
  return G_LIST_MODEL (self->levels);
}

gboolean
alg_live_pack_is_scanning (AlgLivePack *self)
{
  return self->scan != NULL;
}

const char *
alg_live_pack_get_error (AlgLivePack *self)
{
  return self->error;
}
