#include "diff/diff.h"

#include <glib/gi18n.h>

#include "core/count.h"
#include "core/score.h"
#include "diff/diff-keys.h"
#include "formats/format-error.h"
#include "formats/program-text.h"

/* More changed cells than this are counted, not listed. */
#define MAX_LISTED_CELLS 6

const char *const alg_change_kind_names[] = {
  "size",    "cells",    "trap-moved",    "mouse",         "cheese",  "palette",
  "starter", "solution", "stored-blocks", "stored-cycles", "title",   "slug",
  "id",      "author",   "looks",         "other-keys",    "fault",   "outcome",
  "blocks",  "cycles",   "optimum",       "trap-verdict",  "concept", NULL,
};

static void
free_change (gpointer data)
{
  AlgChange *change = data;

  g_free (change->message);
  g_free (change->before);
  g_free (change->after);
  g_free (change);
}

AlgChange *
alg_diff_add (AlgDiff *diff, AlgChangeKind kind, const char *before, const char *after,
              const char *format, ...)
{
  AlgChange *change = g_new (AlgChange, 1);
  va_list arguments;

  va_start (arguments, format);
  *change = (AlgChange){ kind,
                         g_strdup_vprintf (format, arguments),
                         g_strdup (before),
                         g_strdup (after),
                         ALG_NO_CELL,
                         ALG_NO_CELL };
  va_end (arguments);
  g_ptr_array_add (diff->changes, change);
  return change;
}

AlgChange *
alg_diff_find (const AlgDiff *diff, AlgChangeKind kind)
{
  for (guint i = 0; i < diff->changes->len; i++)
    if (((AlgChange *) diff->changes->pdata[i])->kind == kind)
      return diff->changes->pdata[i];
  return NULL;
}

static void
add_move (AlgDiff *diff, AlgChangeKind kind, const char *name, const char *before,
          const char *after, const char *shown_before, const char *shown_after)
{
  if (g_strcmp0 (before, after) != 0)
    /* Translators: a property, its old value and its new value. */
    alg_diff_add (diff, kind, before, after, _ ("%s: %s → %s"), name,
                  before != NULL ? shown_before : _ ("none"),
                  after != NULL ? shown_after : _ ("none"));
}

static void
compare_texts (AlgDiff *diff, AlgChangeKind kind, const char *name, const char *before,
               const char *after)
{
  g_autofree char *old = g_strdup_printf (_ ("“%s”"), before != NULL ? before : "");
  g_autofree char *new = g_strdup_printf (_ ("“%s”"), after != NULL ? after : "");

  add_move (diff, kind, name, before, after, old, new);
}

/* 0 stands for no number. */
static void
compare_counts (AlgDiff *diff, AlgChangeKind kind, const char *name, guint64 before, guint64 after)
{
  g_autofree char *old = before > 0 ? g_strdup_printf ("%" G_GUINT64_FORMAT, before) : NULL;
  g_autofree char *new = after > 0 ? g_strdup_printf ("%" G_GUINT64_FORMAT, after) : NULL;
  g_autofree char *shown_old = alg_count_format (before);
  g_autofree char *shown_new = alg_count_format (after);

  add_move (diff, kind, name, old, new, shown_old, shown_new);
}

/* The number in the file's words, or whatever it has in its place, or NULL. */
static char *
get_stored_text (const AlgLevel *level, const char *key, guint64 number)
{
  const AlgMember *member = alg_members_find (level->members[ALG_OBJECT_ROOT], key);

  if (number > 0)
    return g_strdup_printf ("%" G_GUINT64_FORMAT, number);
  return member != NULL ? g_strdup (member->text) : NULL;
}

static char *
show_stored (const char *text, guint64 number)
{
  return number > 0 || text == NULL ? alg_count_format (number) : alg_format_excerpt (text, -1);
}

static void
compare_stored (AlgDiff *diff, AlgChangeKind kind, const char *name, const char *key,
                guint64 before, guint64 after)
{
  g_autofree char *old = get_stored_text (diff->before, key, before);
  g_autofree char *new = get_stored_text (diff->after, key, after);
  g_autofree char *shown_old = show_stored (old, before);
  g_autofree char *shown_new = show_stored (new, after);

  add_move (diff, kind, name, old, new, shown_old, shown_new);
}

/* The map */

static gboolean
cell_differs (const AlgDiff *diff, AlgPoint at)
{
  const AlgMap *old = diff->before->board.map;
  AlgPoint from = alg_diff_to_old_cell (diff, at);

  return !alg_map_contains (old, from) ||
         alg_map_get (old, from) != alg_map_get (diff->after->board.map, at);
}

static GArray *
list_changed_cells (const AlgDiff *diff)
{
  const AlgMap *map = diff->after->board.map;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (AlgPoint));

  for (AlgPoint at = { 0, 0 }; at.y < map->height; at.y++)
    for (at.x = 0; at.x < map->width; at.x++)
      if (cell_differs (diff, at))
        g_array_append_val (cells, at);
  return cells;
}

/* A map may have grown or shrunk at any edge. Of the shifts that the figures and the corners
 * suggest, this takes the first that leaves the fewest changed cells. */
static void
align_maps (AlgDiff *diff)
{
  const AlgBoard *old = &diff->before->board, *new = &diff->after->board;
  int wider = new->map->width - old->map->width, taller = new->map->height - old->map->height;
  gboolean placed = alg_map_contains (old->map, alg_pose_cell (old->mouse)) &&
                    alg_map_contains (new->map, alg_pose_cell (new->mouse));
  const AlgPoint shifts[] = {
    { (placed && wider != 0) ? new->mouse.x - old->mouse.x : 0,
      (placed && taller != 0) ? new->mouse.y - old->mouse.y : 0 },
    { 0, 0 },
    { wider, 0 },
    { 0, taller },
    { wider, taller },
    { wider / 2, taller / 2 },
  };
  gsize n_shifts = wider != 0 || taller != 0 ? G_N_ELEMENTS (shifts) : 1;

  for (gsize i = 0; i < n_shifts; i++) {
    AlgDiff trial = { diff->before, diff->after, .shift = shifts[i] };
    g_autoptr (GArray) cells = list_changed_cells (&trial);

    if (diff->cells == NULL || cells->len < diff->cells->len) {
      g_clear_pointer (&diff->cells, g_array_unref);
      diff->cells = g_steal_pointer (&cells);
      diff->shift = shifts[i];
    }
  }
}

static void
compare_sizes (AlgDiff *diff)
{
  const AlgMap *old = diff->before->board.map, *new = diff->after->board.map;
  g_autofree char *before = g_strdup_printf ("%d×%d", old->width, old->height);
  g_autofree char *after = g_strdup_printf ("%d×%d", new->width, new->height);

  add_move (diff, ALG_CHANGE_SIZE, _ ("Size"), before, after, before, after);
}

static const char *
label_cell (const AlgMap *map, AlgPoint at)
{
  return alg_map_contains (map, at) ? alg_cell_label (alg_map_get (map, at)) : _ ("none");
}

/* One trap gone and one new are one trap moved. Returns that change, or NULL. */
static AlgChange *
find_moved_trap (AlgDiff *diff)
{
  const AlgMap *old = diff->before->board.map, *new = diff->after->board.map;
  AlgPoint left = ALG_NO_CELL, to = ALG_NO_CELL, from;
  guint n_gone = 0, n_new = 0;
  AlgChange *change;

  for (guint i = 0; i < diff->cells->len; i++) {
    AlgPoint at = g_array_index (diff->cells, AlgPoint, i);
    gboolean was_trap = alg_cell_is_trap (alg_map_get (old, alg_diff_to_old_cell (diff, at)));
    gboolean is_trap = alg_cell_is_trap (alg_map_get (new, at));

    if (was_trap && !is_trap) {
      left = at;
      n_gone++;
    } else if (is_trap && !was_trap) {
      to = at;
      n_new++;
    }
  }
  if (n_gone != 1 || n_new != 1)
    return NULL;

  from = alg_diff_to_old_cell (diff, left);
  change = alg_diff_add (
      diff, ALG_CHANGE_TRAP_MOVED, NULL, NULL,
      /* Translators: after the colon come the two cells, each as it was and as it is. */
      _ ("The trap moved from column %d, row %d to column %d, row %d: %s → %s, %s → %s"), from.x,
      from.y, to.x, to.y, label_cell (old, from), label_cell (new, left),
      label_cell (old, alg_diff_to_old_cell (diff, to)), label_cell (new, to));
  change->old_cell = from;
  change->cell = to;
  return change;
}

static void
compare_cells (AlgDiff *diff)
{
  const AlgMap *old = diff->before->board.map;
  const AlgChange *trap = find_moved_trap (diff);
  g_autoptr (GArray) painted = g_array_new (FALSE, FALSE, sizeof (AlgPoint));

  /* The change of size speaks for the new cells, and the moved trap for its two. */
  for (guint i = 0; i < diff->cells->len; i++) {
    AlgPoint at = g_array_index (diff->cells, AlgPoint, i);
    AlgPoint from = alg_diff_to_old_cell (diff, at);

    if (alg_map_contains (old, from) && (trap == NULL || !(alg_point_equal (at, trap->cell) ||
                                                           alg_point_equal (from, trap->old_cell))))
      g_array_append_val (painted, at);
  }

  if (painted->len > MAX_LISTED_CELLS) {
    alg_diff_add (diff, ALG_CHANGE_CELLS, NULL, NULL,
                  ngettext ("%u cell changed", "%u cells changed", painted->len), painted->len)
        ->cell = g_array_index (painted, AlgPoint, 0);
    return;
  }
  for (guint i = 0; i < painted->len; i++) {
    AlgPoint at = g_array_index (painted, AlgPoint, i);
    AlgCell before = alg_map_get (old, alg_diff_to_old_cell (diff, at));
    AlgCell after = alg_map_get (diff->after->board.map, at);

    alg_diff_add (diff, ALG_CHANGE_CELLS, alg_cell_names[before], alg_cell_names[after],
                  _ ("Column %d, row %d: %s → %s"), at.x, at.y, alg_cell_label (before),
                  alg_cell_label (after))
        ->cell = at;
  }
}

/* In 64 bits, because a draft's figure may be anywhere. */
static gboolean
has_moved (const AlgDiff *diff, AlgPoint from, AlgPoint to)
{
  return (gint64) to.x - from.x != diff->shift.x || (gint64) to.y - from.y != diff->shift.y;
}

static void
place_move (const AlgDiff *diff, AlgChange *change, AlgPoint from, AlgPoint to)
{
  if (alg_map_contains (diff->before->board.map, from))
    change->old_cell = from;
  if (alg_map_contains (diff->after->board.map, to))
    change->cell = to;
}

static void
compare_figures (AlgDiff *diff)
{
  const AlgBoard *old = &diff->before->board, *new = &diff->after->board;
  AlgPose a = old->mouse, b = new->mouse;

  if (has_moved (diff, alg_pose_cell (a), alg_pose_cell (b)) || a.direction != b.direction)
    place_move (diff,
                alg_diff_add (diff, ALG_CHANGE_MOUSE, alg_direction_names[a.direction],
                              alg_direction_names[b.direction],
                              _ ("Mouse: column %d, row %d, %s → column %d, row %d, %s"), a.x, a.y,
                              alg_direction_label (a.direction), b.x, b.y,
                              alg_direction_label (b.direction)),
                alg_pose_cell (a), alg_pose_cell (b));
  if (has_moved (diff, old->target, new->target))
    place_move (diff,
                alg_diff_add (diff, ALG_CHANGE_CHEESE, NULL, NULL,
                              _ ("Cheese: column %d, row %d → column %d, row %d"), old->target.x,
                              old->target.y, new->target.x, new->target.y),
                old->target, new->target);
}

/* Programs */

/* The names of @actions, in the order of @level's palette. */
static char *
list_actions (const AlgLevel *level, AlgActionSet actions)
{
  GString *names = g_string_new (NULL);

  for (int i = 0; i < ALG_N_ACTIONS; i++)
    if (actions & ALG_ACTION_BIT (level->palette_order[i]))
      g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "",
                              alg_action_names[level->palette_order[i]]);
  return g_string_free (names, FALSE);
}

static void
compare_palettes (AlgDiff *diff)
{
  AlgActionSet kept = diff->before->palette & diff->after->palette;
  g_autofree char *old = list_actions (diff->before, kept);
  g_autofree char *new = list_actions (diff->after, kept);

  add_move (diff, ALG_CHANGE_PALETTE, _ ("The palette’s order"), old, new, old, new);
  for (AlgAction action = 0; action < ALG_N_ACTIONS; action++) {
    gboolean was = (diff->before->palette & ALG_ACTION_BIT (action)) != 0;
    gboolean is = (diff->after->palette & ALG_ACTION_BIT (action)) != 0;

    if (is && !was)
      alg_diff_add (diff, ALG_CHANGE_PALETTE, NULL, alg_action_names[action],
                    _ ("The palette gained “%s”"), alg_action_label (action));
    if (was && !is)
      alg_diff_add (diff, ALG_CHANGE_PALETTE, alg_action_names[action], NULL,
                    _ ("The palette lost “%s”"), alg_action_label (action));
  }
}

static AlgProgramDiff *
compare_programs (AlgDiff *diff, AlgChangeKind kind, const AlgProgram *before,
                  const AlgProgram *after)
{
  AlgProgramDiff *blocks = alg_program_diff_new (before, after);

  if (!alg_program_equal (before, after)) {
    g_autofree char *old = alg_program_to_text (before, ALG_TEXT_ONE_LINE);
    g_autofree char *new = alg_program_to_text (after, ALG_TEXT_ONE_LINE);

    alg_diff_add (diff, kind, old, new,
                  kind == ALG_CHANGE_STARTER
                      ? _ ("Starter blocks: %u added, %u removed, %u changed")
                      : _ ("Solution blocks: %u added, %u removed, %u changed"),
                  blocks->counts[ALG_BLOCK_ADDED], blocks->counts[ALG_BLOCK_REMOVED],
                  blocks->counts[ALG_BLOCK_CHANGED]);
  }
  return blocks;
}

/* Properties */

static GHashTable *
index_titles (const AlgLevel *level)
{
  GHashTable *titles = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < level->titles->len; i++) {
    const AlgTitle *title = &g_array_index (level->titles, AlgTitle, i);

    g_hash_table_insert (titles, title->locale, title->text);
  }
  return titles;
}

static void
compare_titles (AlgDiff *diff)
{
  const GArray *lists[] = { diff->before->titles, diff->after->titles };
  g_autoptr (GHashTable) old = index_titles (diff->before);
  g_autoptr (GHashTable) new = index_titles (diff->after);

  for (gsize side = 0; side < G_N_ELEMENTS (lists); side++) {
    for (guint i = 0; i < lists[side]->len; i++) {
      const char *locale = g_array_index (lists[side], AlgTitle, i).locale;
      g_autofree char *name = g_strdup_printf (_ ("Title (%s)"), locale);

      if (side == 0 || !g_hash_table_contains (old, locale))
        compare_texts (diff, ALG_CHANGE_TITLE, name, g_hash_table_lookup (old, locale),
                       g_hash_table_lookup (new, locale));
    }
  }
}

/* The order of titles counts only where the game or a link falls back to the first. */
static void
compare_first_titles (AlgDiff *diff)
{
  const AlgLevel *before = diff->before, *after = diff->after;
  const char *old, *new;

  if (before->titles->len == 0 || after->titles->len == 0 ||
      (alg_level_find_title (after, ALG_DEFAULT_LOCALE) != NULL &&
       alg_level_find_title (after, "en") != NULL))
    return;
  old = g_array_index (before->titles, AlgTitle, 0).locale;
  new = g_array_index (after->titles, AlgTitle, 0).locale;
  if (alg_level_find_title (after, old) != NULL && alg_level_find_title (before, new) != NULL)
    add_move (diff, ALG_CHANGE_TITLE, _ ("First title"), old, new, old, new);
}

static void
compare_looks (AlgDiff *diff)
{
  for (AlgCell cell = 0; cell < ALG_N_CELLS; cell++) {
    AlgTerrain before = alg_level_get_terrain (diff->before, cell);
    AlgTerrain after = alg_level_get_terrain (diff->after, cell);
    g_autofree char *name = NULL;

    if (diff->before->looks[cell] == diff->after->looks[cell])
      continue;
    /* Where it looks the same, the terrain is named on one side and a default on the other. */
    name = g_strdup_printf (_ ("Terrain (%s)"), alg_cell_label (cell));
    add_move (diff, ALG_CHANGE_LOOKS, name,
              before != after || diff->before->looks[cell] != ALG_TERRAIN_UNSET
                  ? alg_terrain_names[before]
                  : NULL,
              before != after || diff->after->looks[cell] != ALG_TERRAIN_UNSET
                  ? alg_terrain_names[after]
                  : NULL,
              alg_terrain_label (before), alg_terrain_label (after));
  }
}

AlgDiff *
alg_diff_new (AlgLevel *before, AlgLevel *after)
{
  AlgDiff *diff = g_new0 (AlgDiff, 1);

  diff->before = alg_level_ref (before);
  diff->after = alg_level_ref (after);
  diff->changes = g_ptr_array_new_with_free_func (free_change);

  align_maps (diff);
  compare_sizes (diff);
  compare_cells (diff);
  compare_figures (diff);
  compare_palettes (diff);
  diff->starter = compare_programs (diff, ALG_CHANGE_STARTER, before->starter, after->starter);
  diff->solution = compare_programs (diff, ALG_CHANGE_SOLUTION, before->solution, after->solution);
  compare_stored (diff, ALG_CHANGE_STORED_BLOCKS, _ ("Stored blocks"), "optimalActionCount",
                  before->stored_blocks, after->stored_blocks);
  compare_stored (diff, ALG_CHANGE_STORED_CYCLES, _ ("Stored cycles"), "optimalIterations",
                  before->stored_cycles, after->stored_cycles);
  compare_titles (diff);
  compare_first_titles (diff);
  compare_texts (diff, ALG_CHANGE_SLUG, _ ("Slug"), before->slug, after->slug);
  compare_texts (diff, ALG_CHANGE_ID, _ ("Id"), before->id, after->id);
  compare_texts (diff, ALG_CHANGE_AUTHOR, _ ("Author"), before->author, after->author);
  compare_looks (diff);
  alg_diff_add_other_keys (diff);
  alg_diff_add_faults (diff);
  return diff;
}

void
alg_diff_add_results (AlgDiff *diff, const AlgResult *before, const AlgResult *after)
{
  g_autofree char *old = alg_result_describe (before, diff->before->solution);
  g_autofree char *new = alg_result_describe (after, diff->after->solution);

  add_move (diff, ALG_CHANGE_OUTCOME, _ ("Outcome"), alg_outcome_names[before->outcome],
            alg_outcome_names[after->outcome], old, new);
  compare_counts (diff, ALG_CHANGE_BLOCKS, _ ("Measured blocks"), before->blocks, after->blocks);
  /* A run that was cut short has counted only some of its cycles. */
  if (before->outcome != ALG_OUTCOME_UNFINISHED && after->outcome != ALG_OUTCOME_UNFINISHED)
    compare_counts (diff, ALG_CHANGE_CYCLES, _ ("Measured cycles"), before->cycles, after->cycles);
}

void
alg_diff_free (AlgDiff *diff)
{
  alg_level_unref (diff->before);
  alg_level_unref (diff->after);
  g_ptr_array_unref (diff->changes);
  g_array_unref (diff->cells);
  alg_program_diff_free (diff->solution);
  alg_program_diff_free (diff->starter);
  g_free (diff);
}
