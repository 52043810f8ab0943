/* The placed levels take a block of consecutive slugs. Of the other levels in that block, as many
 * go down as there are slugs below it that moved levels have left, and the rest go up. Each pushes
 * its neighbours on until a free slug takes up the shift, so the others keep their order.
 *
 * With levels a to f at 1 to 6, placing a and f at 3 displaces c and d. As a has left a slug below,
 * c goes down to 2 and pushes b to 1. Then d goes up to 5 and pushes e to 6. */

#include <glib/gi18n.h>
#include <string.h>

#include "formats/file-error.h"
#include "formats/folder.h"
#include "pack/pack-private.h"
#include "pack/transaction.h"

typedef struct {
  guint n_placed;
  GHashTable *moved;     /* AlgPackFile */
  GPtrArray *others;     /* The files that are not moved and have a slug, by slug. */
  GArray *other_orders;  /* Their slugs. */
  GArray *left_orders;   /* The slugs that only moved levels had, rising. */
  guint64 highest_claim; /* Of the files that are not moved. */
} Layout;

static void
layout_clear (Layout *layout)
{
  g_hash_table_unref (layout->moved);
  g_ptr_array_unref (layout->others);
  g_array_unref (layout->other_orders);
  g_array_unref (layout->left_orders);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Layout, layout_clear)

static guint64
get_order (const GArray *orders, guint i)
{
  return g_array_index (orders, guint64, i);
}

static guint
count_below (const GArray *orders, guint64 limit)
{
  guint low = 0, high = orders->len;

  while (low < high) {
    guint middle = low + (high - low) / 2;

    if (get_order (orders, middle) < limit)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static gboolean
has_order (const GArray *orders, guint64 order)
{
  return count_below (orders, order + 1) > count_below (orders, order);
}

static gboolean
shares_slug (const GArray *orders, guint i)
{
  return (i > 0 && get_order (orders, i - 1) == get_order (orders, i)) ||
         (i + 1 < orders->len && get_order (orders, i + 1) == get_order (orders, i));
}

static AlgPackFile *
find_moved_file (const AlgPack *pack, const AlgPlacement *placement)
{
  return placement->level == NULL ? alg_pack_find (pack, placement->name) : NULL;
}

static Layout
lay_out (const AlgPack *pack, const AlgPlacement *placements, guint n)
{
  Layout layout = { n, g_hash_table_new (NULL, NULL), g_ptr_array_new (),
                    g_array_new (FALSE, FALSE, sizeof (guint64)),
                    g_array_new (FALSE, FALSE, sizeof (guint64)) };

  for (guint i = 0; i < n; i++)
    g_hash_table_add (layout.moved, find_moved_file (pack, &placements[i]));

  for (guint i = 0; i < pack->files->len; i++) {
    AlgPackFile *file = pack->files->pdata[i];

    if (g_hash_table_contains (layout.moved, file))
      continue;
    layout.highest_claim = MAX (layout.highest_claim, alg_pack_file_get_highest_claim (file));
    if (file->order != ALG_PACK_NO_ORDER) {
      g_ptr_array_add (layout.others, file);
      g_array_append_val (layout.other_orders, file->order);
    }
  }

  for (guint i = 0; i < pack->files->len; i++) {
    const AlgPackFile *file = pack->files->pdata[i];

    if (file->order != ALG_PACK_NO_ORDER && g_hash_table_contains (layout.moved, file) &&
        !has_order (layout.other_orders, file->order) &&
        !has_order (layout.left_orders, file->order))
      g_array_append_val (layout.left_orders, file->order);
  }
  return layout;
}

/* How many of the others end up before a block at @start. It rises with @start. */
static guint
count_preceding (const Layout *layout, guint64 start)
{
  guint below = count_below (layout->other_orders, start);
  guint displaced = count_below (layout->other_orders, start + layout->n_placed) - below;
  guint left = count_below (layout->left_orders, start);

  return below + MIN (displaced, left);
}

/* The others from @first up to @split go down, and close up below the block. Those from there up to
 * @end go up, and close up above it. */
typedef struct {
  guint first, split, end;
} Shift;

static Shift
find_shift (const Layout *layout, guint64 start)
{
  const GArray *orders = layout->other_orders;
  guint split = count_preceding (layout, start);
  Shift shift = { split, split, split };

  while (shift.first > 0 && get_order (orders, shift.first - 1) + (split - shift.first) >= start)
    shift.first--;
  while (shift.end < orders->len &&
         get_order (orders, shift.end) < start + layout->n_placed + (shift.end - split))
    shift.end++;
  return shift;
}

/* As wide as @model, if that is padded with zeros. */
static char *
spell_like (guint64 order, const char *model)
{
  gboolean is_padded = model != NULL && model[0] == '0' && alg_slug_parse (model, NULL);
  char slug[sizeof "18446744073709551615"];

  g_snprintf (slug, sizeof slug, "%0*" G_GUINT64_FORMAT, is_padded ? (int) strlen (model) : 1,
              order);
  return g_strdup (slug);
}

static char *
rename_to_match (const AlgPackFile *file, guint64 order)
{
  g_autofree char *digits = alg_slug_from_file_name (file->name);
  g_autofree char *usual_name = digits != NULL ? alg_slug_to_file_name (digits) : NULL;
  g_autofree char *new_digits = spell_like (order, digits);

  return g_strcmp0 (usual_name, file->name) == 0 ? alg_slug_to_file_name (new_digits)
                                                 : g_strdup (file->name);
}

static void
add_move (AlgPackEdit *edit, const AlgPackFile *file, guint64 order)
{
  g_autofree char *name = rename_to_match (file, order);
  AlgFileChange *change;

  if (file->order == order && g_str_equal (name, file->name))
    return;
  change = alg_pack_edit_add_change (edit, ALG_FILE_CHANGE_MOVE, file);
  change->new_name = g_steal_pointer (&name);
  change->new_slug = spell_like (order, file->slug);
}

static void
add_copy (AlgPackEdit *edit, const AlgPlacement *placement, const char *slug, GHashTable *added_ids)
{
  g_autoptr (AlgLevel) level = alg_level_copy (placement->level);
  AlgFileChange *change = alg_pack_edit_add_change (edit, ALG_FILE_CHANGE_ADD, NULL);

  if (level->id == NULL || alg_pack_find_twin_by_id (edit->pack, level->id, NULL) != NULL ||
      !g_hash_table_add (added_ids, g_ascii_strdown (level->id, -1)))
    alg_level_set_fresh_id (level);
  alg_level_set_slug (level, slug);

  change->new_name =
      placement->name != NULL ? g_strdup (placement->name) : alg_slug_to_file_name (slug);
  change->new_slug = g_strdup (slug);
  change->title = g_strdup (alg_pack_get_level_title (level));
  change->id = g_strdup (level->id);
  change->contents = alg_level_write (level);
}

static gboolean
refuse_name (const char *name, const char *reason, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, reason);
  return alg_fail_in_file (name, error);
}

static gboolean
check_placement (const AlgPack *pack, const AlgPlacement *placement, GHashTable *seen,
                 GError **error)
{
  const char *name = placement->name;
  AlgPackFile *file = find_moved_file (pack, placement);

  if (placement->level != NULL)
    return name == NULL ||
           (alg_folder_may_hold_level (name) && strchr (name, G_DIR_SEPARATOR) == NULL) ||
           refuse_name (name, _ ("A level cannot have this file name"), error);
  if (file == NULL)
    return refuse_name (name, _ ("It is not a level of the folder"), error);
  if (file->error != NULL)
    return refuse_name (name, file->error->message, error);
  return g_hash_table_add (seen, file) || refuse_name (name, _ ("It is named twice"), error);
}

static gboolean
add_shift (AlgPackEdit *edit, const Layout *layout, guint64 start, GError **error)
{
  Shift shift = find_shift (layout, start);

  if (start + layout->n_placed + (shift.end - shift.split) > ALG_LARGEST_SLUG + 1) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("There is no room: a slug has at most %d digits"), ALG_MAX_SLUG_DIGITS);
    return FALSE;
  }
  for (guint i = shift.first; i < shift.end; i++) {
    const AlgPackFile *file = layout->others->pdata[i];

    /* Nothing says which of the two should come first. */
    if (shares_slug (layout->other_orders, i))
      return refuse_name (
          file->name, _ ("It shares its slug with another level; move one of them first"), error);
    add_move (edit, file, start + i - shift.split + (i < shift.split ? 0 : layout->n_placed));
  }
  return TRUE;
}

/* A file without a usable slug cannot shift, and keeps the slug in its name for itself. */
static gboolean
check_room (const AlgPackEdit *edit, GError **error)
{
  g_autoptr (GHashTable) freed = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) taken = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) reserved = g_hash_table_new (g_int64_hash, g_int64_equal);
  const AlgFileChange *changes = (AlgFileChange *) edit->changes->data;

  for (guint i = 0; i < edit->changes->len; i++)
    if (changes[i].old_name != NULL)
      g_hash_table_add (freed, changes[i].old_name);
  for (guint i = 0; i < edit->pack->files->len; i++) {
    AlgPackFile *file = edit->pack->files->pdata[i];

    if (file->order == ALG_PACK_NO_ORDER && !g_hash_table_contains (freed, file->name))
      g_hash_table_insert (reserved, &file->order_in_name, (char *) file->name);
  }

  for (guint i = 0; i < edit->changes->len; i++) {
    char *name = changes[i].new_name;
    guint64 order = alg_slug_to_order (changes[i].new_slug);
    const char *holder = g_hash_table_lookup (reserved, &order);

    if (holder != NULL)
      return refuse_name (holder, _ ("It is in the way, and its slug cannot be read"), error);
    if (!g_hash_table_add (taken, name) ||
        (alg_pack_has_name (edit->pack, name) && !g_hash_table_contains (freed, name)))
      return alg_fail_as_in_the_way (name, error);
  }
  return TRUE;
}

static gboolean
parse_start (const char *slug, guint64 *start, GError **error)
{
  g_autofree char *shown = NULL;

  if (alg_slug_parse (slug, start))
    return TRUE;
  shown = alg_format_excerpt (slug, -1);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("“%s” is not a slug, which has 1 to %d digits"), shown, ALG_MAX_SLUG_DIGITS);
  return FALSE;
}

AlgPackEdit *
alg_pack_plan_place (const AlgPack *pack, const AlgPlacement *placements, guint n, const char *slug,
                     GError **error)
{
  g_autoptr (AlgPackEdit) edit = alg_pack_edit_new (pack);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) added_ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (Layout) layout = lay_out (pack, placements, n);
  guint64 start = layout.highest_claim + 1;

  if (slug != NULL && !parse_start (slug, &start, error))
    return NULL;

  for (guint i = 0; i < n; i++) {
    if (!check_placement (pack, &placements[i], seen, error))
      return NULL;
    if (placements[i].level != NULL) {
      g_autofree char *own_slug = spell_like (start + i, slug);

      add_copy (edit, &placements[i], own_slug, added_ids);
    } else {
      add_move (edit, find_moved_file (pack, &placements[i]), start + i);
    }
  }
  return add_shift (edit, &layout, start, error) && check_room (edit, error)
             ? g_steal_pointer (&edit)
             : NULL;
}

/* The lowest start from @floor that has at least @count others before it, or one past all slugs. */
static guint64
find_lowest_start (const Layout *layout, guint count, guint64 floor)
{
  guint64 low = floor, high = ALG_LARGEST_SLUG + 1;

  while (low < high) {
    guint64 middle = low + (high - low) / 2;

    if (count_preceding (layout, middle) < count)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static guint
count_shifted (const Layout *layout, guint64 start)
{
  Shift shift = find_shift (layout, start);

  return shift.end - shift.first;
}

char *
alg_pack_find_slug_beside (const AlgPack *pack, const AlgPlacement *placements, guint n,
                           const char *neighbour, gboolean after)
{
  g_auto (Layout) layout = lay_out (pack, placements, n);
  const AlgPackFile *file = alg_pack_find (pack, neighbour);
  const AlgPackFile *leader = n > 0 ? find_moved_file (pack, &placements[0]) : NULL;
  const GArray *orders = layout.other_orders;
  guint64 floor, lowest, highest, close_above, close_below, wishes[5], best = 0;
  guint n_preceding, fewest = G_MAXUINT;

  if (file == NULL || file->order == ALG_PACK_NO_ORDER)
    return NULL;

  /* Slug 0 is valid, but only a pack that has it gets it. */
  floor = ((AlgPackFile *) pack->files->pdata[0])->order > 0;
  n_preceding = count_below (orders, file->order + (after ? 1 : 0));
  lowest = find_lowest_start (&layout, n_preceding, floor);
  highest = MAX (find_lowest_start (&layout, n_preceding + 1, floor), lowest + 1) - 1;
  /* A level that is moved to the end takes the last slug, and leaves no gap where it was. */
  if (layout.left_orders->len > 0 && orders->len > 0) {
    guint n_moved = layout.left_orders->len;
    guint64 last =
        MAX (get_order (orders, orders->len - 1), get_order (layout.left_orders, n_moved - 1));

    highest = MAX (MIN (highest, last + 1 - n_moved), lowest);
  }
  close_above = n_preceding > 0 ? get_order (orders, n_preceding - 1) + 1 : lowest;
  close_below = n_preceding < orders->len ? MAX (get_order (orders, n_preceding), n) - n : lowest;

  /* Among equals the first wins: staying put, and then being next to the neighbour. */
  wishes[1] = after ? close_above : close_below;
  wishes[0] = leader != NULL && leader->order >= lowest && leader->order <= highest ? leader->order
                                                                                    : wishes[1];
  wishes[2] = after ? close_below : close_above;
  wishes[3] = lowest;
  wishes[4] = highest;
  for (gsize i = 0; i < G_N_ELEMENTS (wishes); i++) {
    guint64 start = CLAMP (wishes[i], lowest, highest);
    guint shifted = count_shifted (&layout, start);

    if (shifted < fewest) {
      fewest = shifted;
      best = start;
    }
  }
  return spell_like (best, file->slug);
}
