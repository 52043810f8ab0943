#include <glib/gi18n.h>

#include "cli/cli.h"
#include "cli/revisions.h"
#include "formats/map-text.h"

/* A wider map would not fit twice across a terminal. */
#define MAX_DRAWN_SIDE 18

static void
write_point (AlgJsonWriter *json, const char *key, AlgPoint at)
{
  alg_json_begin_object (json, key);
  alg_cli_write_point (json, at);
  alg_json_end_object (json);
}

static void
write_changes (AlgJsonWriter *json, const AlgDiff *diff)
{
  alg_json_begin_list (json, "changes");
  for (guint i = 0; diff != NULL && i < diff->changes->len; i++) {
    const AlgChange *change = diff->changes->pdata[i];

    alg_json_begin_object (json, NULL);
    alg_json_write_string (json, "kind", alg_change_kind_names[change->kind]);
    alg_json_write_string (json, "message", change->message);
    alg_json_write_string (json, "before", change->before);
    alg_json_write_string (json, "after", change->after);
    if (change->old_cell.x >= 0)
      write_point (json, "from", change->old_cell);
    if (change->cell.x >= 0)
      write_point (json, "at", change->cell);
    alg_json_end_object (json);
  }
  alg_json_end_list (json);
}

static void
write_cells (AlgJsonWriter *json, const AlgDiff *diff)
{
  alg_json_begin_list (json, "cells");
  for (guint i = 0; diff != NULL && i < diff->cells->len; i++) {
    const AlgMap *old = diff->before->board.map;
    AlgPoint at = g_array_index (diff->cells, AlgPoint, i), from = alg_diff_to_old_cell (diff, at);

    alg_json_begin_object (json, NULL);
    alg_cli_write_point (json, at);
    alg_json_write_string (json, "before",
                           alg_map_contains (old, from) ? alg_cell_names[alg_map_get (old, from)]
                                                        : NULL);
    alg_json_write_string (json, "after", alg_cell_names[alg_map_get (diff->after->board.map, at)]);
    alg_json_end_object (json);
  }
  alg_json_end_list (json);
}

static void
print_json (const AlgRevision *revision)
{
  g_autoptr (AlgJsonWriter) json = alg_json_writer_new (ALG_JSON_ONE_LINE);

  alg_json_begin_object (json, NULL);
  alg_json_write_string (json, "old", revision->before != NULL ? revision->before->path : NULL);
  alg_json_write_string (json, "new", revision->after != NULL ? revision->after->path : NULL);
  alg_json_write_string (json, "status", alg_revision_status_names[revision->status]);
  write_changes (json, revision->diff);
  write_cells (json, revision->diff);
  alg_json_end_object (json);
  alg_cli_print_json (json);
}

/* Cells that differ from @other's, which lies at @shift, are in brackets. */
static void
print_row (const AlgMap *map, int y, const AlgMap *other, AlgPoint shift, AlgStyle style)
{
  for (AlgPoint at = { 0, y }; at.x < map->width; at.x++) {
    AlgPoint there = { at.x + shift.x, at.y + shift.y };
    char sign = ALG_CELL_SIGNS[alg_map_get (map, at)];

    if (!alg_map_contains (map, at))
      alg_cli_print ("   ");
    else if (alg_map_contains (other, there) && alg_map_get (other, there) == alg_map_get (map, at))
      alg_cli_print_styled (ALG_STYLE_DIM, " %c ", sign);
    else
      alg_cli_print_styled (style, "[%c]", sign);
  }
}

static void
print_maps (const AlgDiff *diff)
{
  const AlgMap *old = diff->before->board.map, *new = diff->after->board.map;
  int height = MAX (old->height, new->height);

  if (diff->cells->len == 0 || MAX (height, MAX (old->width, new->width)) > MAX_DRAWN_SIDE)
    return;
  for (int y = 0; y < height; y++) {
    alg_cli_print ("   ");
    print_row (old, y, new, diff->shift, ALG_STYLE_RED);
    alg_cli_print ("%s", y == height / 2 ? "  →  " : "     ");
    print_row (new, y, old, alg_diff_to_old_cell (diff, (AlgPoint){ 0, 0 }), ALG_STYLE_GREEN);
    alg_cli_print ("\n");
  }
}

static void
print_for_people (const AlgRevision *revision)
{
  const AlgDiff *diff = revision->diff;

  if (revision->status == ALG_REVISION_SAME)
    return;
  alg_cli_print_styled (ALG_STYLE_BOLD, "%s", alg_revision_get_latest (revision)->path);
  alg_cli_print (": %s\n", alg_revision_status_label (revision->status));
  if (diff == NULL)
    return;

  print_maps (diff);
  for (guint i = 0; i < diff->changes->len; i++) {
    const AlgChange *change = diff->changes->pdata[i];

    alg_cli_print ("  %s\n", change->message);
    if (change->kind == ALG_CHANGE_SOLUTION || change->kind == ALG_CHANGE_STARTER) {
      alg_cli_print_styled (ALG_STYLE_RED, "    - %s\n", change->before);
      alg_cli_print_styled (ALG_STYLE_GREEN, "    + %s\n", change->after);
    }
  }
}

static gboolean
is_unreadable (const AlgFacts *version)
{
  return version != NULL && version->level == NULL;
}

AlgExit
alg_cli_diff (GOptionContext *context, char ***arguments)
{
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object for each level") },
    { NULL },
  };
  g_autoptr (AlgCliRevisions) inputs = NULL;
  AlgExit status = ALG_EXIT_OK;
  AlgLimits limits;

  alg_cli_add_limit_options (context, &limits);
  if (!alg_cli_parse (context, options, arguments, 2, 2) ||
      (inputs = alg_cli_revisions_load (**arguments, *arguments + 1)) == NULL)
    return ALG_EXIT_UNUSABLE;
  if (!alg_cli_check_readable (inputs->before))
    status = ALG_EXIT_UNUSABLE;
  if (!alg_cli_check_readable (inputs->after))
    status = ALG_EXIT_UNUSABLE;

  for (guint i = 0; i < inputs->revisions->len; i++) {
    AlgRevision *revision = &g_array_index (inputs->revisions, AlgRevision, i);

    if (is_unreadable (revision->before) || is_unreadable (revision->after))
      continue;
    alg_cli_show_progress (_ ("Comparing %s…"), alg_revision_get_latest (revision)->path);
    alg_revision_compare (revision, &limits);
    if (revision->status != ALG_REVISION_SAME)
      status = MAX (status, ALG_EXIT_LEVEL_FAILS);
    if (json)
      print_json (revision);
    else
      print_for_people (revision);
  }
  return status;
}
