#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "formats/folder.h"
#include "pack/pack-private.h"
#include "pack/parallel.h"
#include "pack/transaction.h"

#define UNLOCKED_SCANS 3

/* The first two files that have something: enough to find one other than any given file. */
typedef struct {
  AlgPackFile *first, *second;
} Holders;

/* Both lead to Holders. */
typedef struct {
  GHashTable *by_spelling, *by_value;
} Twins;

struct AlgPackTables {
  GHashTable *files;       /* By name. */
  GHashTable *passed_over; /* Name → AlgPackFile, or NULL for one that was not read. */
  Twins ids, slugs;
  GHashTable *claims; /* A slug's value, in a level or in a name → Holders. */
  Holders highest;    /* The files with the highest claims. */
  Holders features[ALG_N_FEATURES];
  GPtrArray *missing_names;
  char *game_index_stamp;
};

static void
unref_file_if_any (gpointer file)
{
  if (file != NULL)
    alg_pack_file_unref (file);
}

static Twins
twins_new (void)
{
  return (Twins){ g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free),
                  g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free) };
}

static AlgPack *
pack_new (const char *folder)
{
  AlgPack *pack = g_atomic_rc_box_new0 (AlgPack);

  pack->folder = g_strdup (folder);
  pack->files = g_ptr_array_new_with_free_func (unref_file_if_any);
  pack->tables = g_new (AlgPackTables, 1);
  *pack->tables = (AlgPackTables){
    .files = g_hash_table_new (g_str_hash, g_str_equal),
    .passed_over = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, unref_file_if_any),
    .ids = twins_new (),
    .slugs = twins_new (),
    .claims = g_hash_table_new_full (g_int64_hash, g_int64_equal, NULL, g_free),
    .missing_names = g_ptr_array_new_null_terminated (1, NULL, TRUE),
  };
  return pack;
}

static void
clear_pack (gpointer data)
{
  AlgPack *pack = data;
  AlgPackTables *tables = pack->tables;

  g_hash_table_unref (tables->files);
  g_hash_table_unref (tables->passed_over);
  g_hash_table_unref (tables->ids.by_spelling);
  g_hash_table_unref (tables->ids.by_value);
  g_hash_table_unref (tables->slugs.by_spelling);
  g_hash_table_unref (tables->slugs.by_value);
  g_hash_table_unref (tables->claims);
  g_ptr_array_unref (tables->missing_names);
  g_free (tables->game_index_stamp);
  g_free (tables);
  g_free (pack->folder);
  g_ptr_array_unref (pack->files);
  g_strfreev (pack->locales);
  g_strfreev (pack->usual_locales);
  g_clear_pointer (&pack->game_index, alg_game_index_unref);
  g_clear_error (&pack->game_index_error);
}

AlgPack *
alg_pack_ref (AlgPack *pack)
{
  return g_atomic_rc_box_acquire (pack);
}

void
alg_pack_unref (AlgPack *pack)
{
  g_atomic_rc_box_release_full (pack, clear_pack);
}

static void
note_holder (Holders *holders, AlgPackFile *file)
{
  if (holders->first == NULL)
    holders->first = file;
  else if (holders->first != file && holders->second == NULL)
    holders->second = file;
}

/* Passes @key on as g_hash_table_insert() does. */
static void
add_holder (GHashTable *table, gpointer key, AlgPackFile *file)
{
  const Holders *known = g_hash_table_lookup (table, key);
  Holders holders = known != NULL ? *known : (Holders){ NULL };

  note_holder (&holders, file);
  g_hash_table_insert (table, key, g_memdup2 (&holders, sizeof holders));
}

static AlgPackFile *
pick_other (const Holders *holders, const char *own_name)
{
  if (holders == NULL || holders->first == NULL)
    return NULL;
  return g_strcmp0 (holders->first->name, own_name) != 0 ? holders->first : holders->second;
}

static char *
normalize (const char *spelling)
{
  return g_ascii_strdown (spelling + strspn (spelling, "0"), -1);
}

static void
add_twin (Twins *twins, char *spelling, AlgPackFile *file)
{
  if (spelling == NULL)
    return;
  add_holder (twins->by_spelling, spelling, file);
  add_holder (twins->by_value, normalize (spelling), file);
}

static AlgPackFile *
find_twin (const Twins *twins, const char *spelling, const char *own_name)
{
  g_autofree char *value = NULL;
  AlgPackFile *twin;

  if (spelling == NULL)
    return NULL;
  if ((twin = pick_other (g_hash_table_lookup (twins->by_spelling, spelling), own_name)) != NULL)
    return twin;
  value = normalize (spelling);
  return pick_other (g_hash_table_lookup (twins->by_value, value), own_name);
}

guint64
alg_pack_file_get_highest_claim (const AlgPackFile *file)
{
  if (file == NULL)
    return 0;
  return MAX (file->order != ALG_PACK_NO_ORDER ? file->order : 0,
              file->order_in_name != ALG_PACK_NO_ORDER ? file->order_in_name : 0);
}

static void
add_claims (AlgPackTables *tables, AlgPackFile *file)
{
  guint64 claim = alg_pack_file_get_highest_claim (file);

  add_holder (tables->claims, &file->order, file);
  add_holder (tables->claims, &file->order_in_name, file);
  if (claim > alg_pack_file_get_highest_claim (tables->highest.first))
    tables->highest = (Holders){ file, tables->highest.first };
  else if (claim > alg_pack_file_get_highest_claim (tables->highest.second))
    tables->highest.second = file;
}

static int
compare_files (gconstpointer one, gconstpointer other)
{
  const AlgPackFile *a = *(AlgPackFile *const *) one, *b = *(AlgPackFile *const *) other;

  if (a->order != b->order)
    return a->order < b->order ? -1 : 1;
  return alg_folder_compare_names (a->name, b->name);
}

static guint
get_count (GHashTable *counts, const char *locale)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (counts, locale));
}

static int
compare_locales (gconstpointer one, gconstpointer other, gpointer counts)
{
  return (int) get_count (counts, *(char *const *) other) -
         (int) get_count (counts, *(char *const *) one);
}

static void
count_locales (AlgPack *pack)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) locales = g_ptr_array_new ();
  guint n_levels = 0;

  for (guint i = 0; i < pack->files->len; i++) {
    const AlgPackFile *file = pack->files->pdata[i];

    n_levels += file->error == NULL;
    for (char **locale = file->locales; *locale != NULL; locale++)
      if (g_hash_table_insert (counts, *locale, GUINT_TO_POINTER (get_count (counts, *locale) + 1)))
        g_ptr_array_add (locales, *locale);
  }

  g_ptr_array_sort_with_data (locales, compare_locales, counts);
  pack->locales = g_new0 (char *, locales->len + 1);
  pack->usual_locales = g_new0 (char *, locales->len + 1);
  for (guint i = 0; i < locales->len; i++) {
    pack->locales[i] = g_strdup (locales->pdata[i]);
    if (pack->is_whole && get_count (counts, locales->pdata[i]) > n_levels / 2)
      pack->usual_locales[i] = g_strdup (locales->pdata[i]);
  }
}

static AlgGameIndex *
load_game_index (const char *path, guint mode, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (!S_ISREG (mode)) {
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("It is not a regular file"));
    return NULL;
  }
  if ((bytes = alg_file_load (path, error)) == NULL)
    return NULL;
  if (g_bytes_get_size (bytes) > ALG_MAX_FILE_BYTES) {
    g_set_error_literal (error, ALG_FORMAT_ERROR, ALG_FORMAT_ERROR_LIMIT, _ ("It is too large"));
    return NULL;
  }
  return alg_game_index_read (bytes, error);
}

static void
read_game_index (AlgPack *pack, const AlgPack *earlier)
{
  g_autofree char *path = g_build_filename (pack->folder, ALG_GAME_INDEX_NAME, NULL);
  guint mode;

  pack->tables->game_index_stamp = alg_file_query_stamp (path, &mode);
  if (earlier != NULL && earlier->game_index != NULL &&
      g_str_equal (earlier->tables->game_index_stamp, pack->tables->game_index_stamp))
    pack->game_index = alg_game_index_ref (earlier->game_index);
  else if (mode != 0)
    pack->game_index = load_game_index (path, mode, &pack->game_index_error);
}

static void
find_missing_names (AlgPack *pack)
{
  if (pack->game_index == NULL)
    return;
  for (const char *const *name = alg_game_index_get_names (pack->game_index); *name != NULL; name++)
    if (!alg_pack_has_name (pack, *name))
      g_ptr_array_add (pack->tables->missing_names, (char *) *name);
}

/* Takes over @file. */
static void
add_file (AlgPack *pack, AlgPackFile *file)
{
  if (file->error != NULL && alg_folder_passes_over (file->path, file->error)) {
    g_hash_table_insert (pack->tables->passed_over, g_strdup (file->name), file);
  } else {
    g_hash_table_insert (pack->tables->files, (char *) file->name, file);
    g_ptr_array_add (pack->files, file);
  }
}

static void
fill_tables (AlgPack *pack, const AlgPack *earlier)
{
  g_ptr_array_sort (pack->files, compare_files);
  for (guint i = 0; i < pack->files->len; i++) {
    AlgPackFile *file = pack->files->pdata[i];

    add_twin (&pack->tables->ids, file->id, file);
    add_twin (&pack->tables->slugs, file->slug, file);
    add_claims (pack->tables, file);
    for (int feature = 0; feature < ALG_N_FEATURES; feature++)
      if (file->features & 1U << feature)
        note_holder (&pack->tables->features[feature], file);
  }
  count_locales (pack);
  read_game_index (pack, earlier);
}

typedef struct {
  const char *folder;
  const AlgPack *earlier;
  GCancellable *cancellable;
  GPtrArray *names, *files;
} Scan;

static gboolean
scan_file (guint i, gpointer data, GError **error)
{
  const Scan *scan = data;
  const char *name = scan->names->pdata[i];
  g_autofree char *path = g_build_filename (scan->folder, name, NULL);
  AlgPackFile *known = NULL;

  if (scan->earlier != NULL && (known = alg_pack_find (scan->earlier, name)) == NULL)
    known = g_hash_table_lookup (scan->earlier->tables->passed_over, name);
  scan->files->pdata[i] = alg_pack_file_read (path, known);
  return !g_cancellable_set_error_if_cancelled (scan->cancellable, error);
}

AlgPack *
alg_pack_scan (const char *folder, const AlgPack *earlier, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GPtrArray) names = alg_folder_list_names (folder, error);
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (unref_file_if_any);
  Scan scan = { folder, earlier, cancellable, names, files };
  AlgPack *pack;

  if (names == NULL)
    return NULL;
  g_ptr_array_set_size (files, (int) names->len);
  if (!alg_parallel_for (names->len, g_get_num_processors (), scan_file, &scan, error))
    return NULL;

  pack = pack_new (folder);
  pack->is_whole = TRUE;
  for (guint i = 0; i < files->len; i++)
    if (files->pdata[i] != NULL)
      add_file (pack, g_steal_pointer (&files->pdata[i]));
  fill_tables (pack, earlier);
  find_missing_names (pack);
  return pack;
}

/* For a folder that keeps changing. One that cannot be locked cannot be edited from here either. */
static AlgPack *
scan_under_lock (const char *folder, const AlgPack *earlier, GCancellable *cancellable,
                 GError **error)
{
  AlgTransaction *transaction = alg_transaction_begin (folder, NULL);
  AlgPack *pack = alg_pack_scan (folder, earlier, cancellable, error);

  g_clear_pointer (&transaction, alg_transaction_end);
  return pack;
}

AlgPack *
alg_pack_read (const char *folder, const AlgPack *earlier, GCancellable *cancellable,
               GError **error)
{
  g_autoptr (AlgPack) doubtful = NULL;

  /* An edit that runs during a scan hides files from it, and changes the folder's stamp. */
  for (int i = 0; i < UNLOCKED_SCANS; i++) {
    g_autofree char *before = NULL, *after = NULL;
    g_autoptr (AlgPack) pack = NULL;

    if (g_cancellable_set_error_if_cancelled (cancellable, error) ||
        !alg_pack_recover (folder, error))
      return NULL;
    before = alg_file_query_stamp (folder, NULL);
    if ((pack = alg_pack_scan (folder, earlier, cancellable, NULL)) == NULL)
      continue;
    if (alg_folder_check_settled (folder, NULL) &&
        g_str_equal (before, after = alg_file_query_stamp (folder, NULL)))
      return g_steal_pointer (&pack);
    g_clear_pointer (&doubtful, alg_pack_unref);
    earlier = doubtful = g_steal_pointer (&pack);
  }

  return scan_under_lock (folder, earlier, cancellable, error);
}

/* Whether the file @name, which the caller did not read, is no level. */
static gboolean
is_other_file (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (AlgPackFile) file = alg_pack_file_read (path, NULL);

  return file == NULL || alg_folder_passes_over (path, file->error);
}

AlgPack *
alg_pack_new_from_files (const char *folder, GPtrArray *files)
{
  g_autoptr (GPtrArray) names = alg_folder_list_names (folder, NULL);
  AlgPack *pack = pack_new (folder);

  for (guint i = 0; i < files->len; i++)
    add_file (pack, alg_pack_file_ref (files->pdata[i]));

  pack->is_whole = names != NULL;
  for (guint i = 0; names != NULL && i < names->len; i++) {
    if (!alg_pack_has_name (pack, names->pdata[i])) {
      pack->is_whole = pack->is_whole && is_other_file (folder, names->pdata[i]);
      g_hash_table_insert (pack->tables->passed_over, g_strdup (names->pdata[i]), NULL);
    }
  }
  fill_tables (pack, NULL);
  if (names != NULL)
    find_missing_names (pack);
  return pack;
}

AlgPackFile *
alg_pack_find (const AlgPack *pack, const char *name)
{
  return g_hash_table_lookup (pack->tables->files, name);
}

gboolean
alg_pack_has_name (const AlgPack *pack, const char *name)
{
  return g_hash_table_contains (pack->tables->files, name) ||
         g_hash_table_contains (pack->tables->passed_over, name);
}

AlgPackFile *
alg_pack_find_twin_by_id (const AlgPack *pack, const char *id, const char *own_name)
{
  return find_twin (&pack->tables->ids, id, own_name);
}

AlgPackFile *
alg_pack_find_twin_by_slug (const AlgPack *pack, const char *slug, const char *own_name)
{
  return find_twin (&pack->tables->slugs, slug, own_name);
}

static gboolean
is_claimed (const AlgPack *pack, guint64 order, const char *own_name)
{
  return pick_other (g_hash_table_lookup (pack->tables->claims, &order), own_name) != NULL;
}

/* Past the largest slug, it is the lowest free one. */
static char *
find_next_slug (const AlgPack *pack, const char *own_name)
{
  guint64 highest = alg_pack_file_get_highest_claim (pick_other (&pack->tables->highest, own_name));
  guint64 next = highest % ALG_LARGEST_SLUG + 1;

  while (is_claimed (pack, next, own_name))
    next++;
  return g_strdup_printf ("%" G_GUINT64_FORMAT, next);
}

char *
alg_pack_next_slug (const AlgPack *pack)
{
  return find_next_slug (pack, NULL);
}

char *
alg_pack_choose_slug (const AlgPack *pack, const char *name)
{
  g_autofree char *wanted = alg_slug_from_file_name (name);
  guint64 order;

  if (alg_slug_parse (wanted, &order) && !is_claimed (pack, order, name))
    return g_steal_pointer (&wanted);
  return find_next_slug (pack, name);
}

const char *const *
alg_pack_get_missing_names (const AlgPack *pack)
{
  return (const char *const *) pack->tables->missing_names->pdata;
}

gboolean
alg_pack_is_unlisted (const AlgPack *pack, const char *name)
{
  return pack->game_index != NULL && !alg_game_index_lists (pack->game_index, name);
}

GPtrArray *
alg_pack_list_earlier (const AlgPack *pack, const char *slug, const char *own_name)
{
  GPtrArray *earlier = g_ptr_array_sized_new (ALG_EARLIER_LEVELS);
  guint64 order = alg_slug_to_order (slug);
  guint low = 0, high = order != ALG_PACK_NO_ORDER ? pack->files->len : 0;

  while (low < high) {
    guint middle = (low + high) / 2;

    if (((AlgPackFile *) pack->files->pdata[middle])->order < order)
      low = middle + 1;
    else
      high = middle;
  }
  while (low-- > 0 && earlier->len < ALG_EARLIER_LEVELS)
    if (g_strcmp0 (((AlgPackFile *) pack->files->pdata[low])->name, own_name) != 0)
      g_ptr_array_add (earlier, pack->files->pdata[low]);
  return earlier;
}

guint
alg_pack_list_earlier_features (const AlgPack *pack, const char *slug, const char *own_name)
{
  guint64 order = alg_slug_to_order (slug);
  guint features = 0;

  for (int feature = 0; feature < ALG_N_FEATURES; feature++) {
    const AlgPackFile *first = pick_other (&pack->tables->features[feature], own_name);

    if (first != NULL && first->order < order)
      features |= 1U << feature;
  }
  return features;
}
