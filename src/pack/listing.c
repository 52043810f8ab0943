/* Which levels index.ts lists after an edit. Being listed, or not, goes with a level as it moves.
 */

#include "formats/folder.h"
#include "pack/pack-private.h"

typedef struct {
  const char *name;
  guint64 order;
} Entry;

typedef struct {
  GArray *entries;
  GHashTable *decided; /* Names that are in @entries, or are to stay out. */
} Listing;

/* TypeScript has no way to name other files. */
static gboolean
can_name (const char *name)
{
  return g_utf8_validate (name, -1, NULL);
}

static void
decide (Listing *listing, const char *name, guint64 order, gboolean is_listed)
{
  Entry entry = { name, order };

  if (g_hash_table_add (listing->decided, (char *) name) && is_listed && can_name (name))
    g_array_append_val (listing->entries, entry);
}

static guint64
find_order (const AlgPack *pack, const char *name)
{
  const AlgPackFile *file = alg_pack_find (pack, name);
  g_autofree char *slug = NULL;

  if (file != NULL && file->order != ALG_PACK_NO_ORDER)
    return file->order;
  slug = alg_slug_from_file_name (name);
  return alg_slug_to_order (slug);
}

static int
compare_entries (gconstpointer one, gconstpointer other)
{
  const Entry *a = one, *b = other;

  return (a->order > b->order) - (a->order < b->order);
}

static void
decide_changed_names (Listing *listing, const AlgPackEdit *edit, const AlgPack *pack)
{
  const AlgFileChange *changes = (AlgFileChange *) edit->changes->data;

  for (guint i = 0; i < edit->changes->len; i++)
    if (changes[i].new_name != NULL)
      decide (listing, changes[i].new_name, alg_slug_to_order (changes[i].new_slug),
              changes[i].old_name != NULL ? !alg_pack_is_unlisted (pack, changes[i].old_name)
                                          : !changes[i].stays_unlisted);
  for (guint i = 0; i < edit->changes->len; i++)
    if (changes[i].old_name != NULL)
      decide (listing, changes[i].old_name, 0, FALSE);
  if (edit->name_to_list != NULL)
    decide (listing, edit->name_to_list, edit->order_to_list, TRUE);
}

gboolean
alg_pack_file_can_be_listed (const AlgPackFile *file)
{
  /* An unreadable file would stop the game from starting. */
  return file->error == NULL && can_name (file->name);
}

GBytes *
alg_pack_edit_update_index (const AlgPackEdit *edit, const AlgPack *pack)
{
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GHashTable) decided = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree const char **names = NULL;
  Listing listing = { entries, decided };

  decide_changed_names (&listing, edit, pack);
  for (const char *const *name = alg_game_index_get_names (pack->game_index); *name != NULL; name++)
    decide (&listing, *name, find_order (pack, *name),
            !edit->relists || alg_pack_has_name (pack, *name));
  for (guint i = 0; edit->relists && i < pack->files->len; i++) {
    const AlgPackFile *file = pack->files->pdata[i];

    decide (&listing, file->name, find_order (pack, file->name),
            alg_pack_file_can_be_listed (file));
  }

  g_array_sort (entries, compare_entries);
  names = g_new0 (const char *, entries->len + 1);
  for (guint i = 0; i < entries->len; i++)
    names[i] = g_array_index (entries, Entry, i).name;
  return alg_game_index_write (pack->game_index, names);
}
