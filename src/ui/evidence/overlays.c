#include "ui/evidence/overlays.h"

#include <glib/gi18n.h>

#include "check/optimum-findings.h"
#include "core/buildable.h"
#include "core/score.h"
#include "core/starter.h"

#define SAMPLE_CELL_SIZE 36

/* The palette or the starter may have changed under a program that stays on the map. */
static gboolean
is_buildable (const AlgOverlay *overlay, const AlgLevel *level, AlgObstacle *obstacle)
{
  return alg_program_check_buildable (overlay->program, level->palette, level->starter, obstacle) !=
         ALG_BUILDABLE_NO;
}

gboolean
alg_overlay_counts (const AlgOverlay *overlay, const AlgLevel *level)
{
  const AlgResult *result = alg_live_run_get_result (overlay->run);

  return result != NULL && result->outcome == ALG_OUTCOME_WON &&
         is_buildable (overlay, level, NULL);
}

static char *
describe_win (const AlgOverlay *overlay, const AlgLevel *level, const AlgResult *result)
{
  g_autofree char *numbers =
      alg_winner_describe (&(AlgWinner){ NULL, result->blocks, result->cycles });
  /* Translators: %s is “7 blocks, 13 cycles” or the like. */
  g_autofree char *text = g_strdup_printf (_ ("Wins with %s"), numbers);
  g_autoptr (GArray) dropped = alg_starter_list_dropped (level->starter, overlay->program);
  g_autofree char *remark =
      dropped->len > 0 ? alg_describe_dropped_blocks (level->starter, dropped) : NULL;

  return g_strjoin (". ", text, remark, NULL);
}

char *
alg_overlay_describe_outcome (const AlgOverlay *overlay, const AlgLevel *level)
{
  const AlgResult *result = alg_live_run_get_result (overlay->run);
  const AlgPath *safe_path = alg_live_run_get_safe_path (overlay->run);
  g_auto (AlgObstacle) obstacle = {};

  if (!is_buildable (overlay, level, &obstacle))
    return g_strdup_printf (_ ("A player could not build it. %s"), obstacle.reason);
  if (result == NULL)
    return g_strdup (_ ("Measuring…"));
  if (result->outcome == ALG_OUTCOME_WON)
    return describe_win (overlay, level, result);
  if (safe_path != NULL && safe_path->outcome == ALG_OUTCOME_WON)
    return g_strdup_printf (_ ("Trapped at column %d, row %d, and would have won without the trap"),
                            result->end.x, result->end.y);
  return alg_result_describe (result, overlay->program);
}

char *
alg_editor_contrast_run (AlgEditor *editor, AlgLiveRun *run)
{
  AlgCosts other = alg_live_run_measure_costs (run);
  AlgCosts solution = alg_live_run_measure_costs (alg_editor_get_solution_run (editor));

  return alg_costs_contrast (&other, &solution);
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer style)
{
  cairo_translate (cr, width / 2.0, height / 2.0);
  alg_draw_path_sample (cr, (AlgPathStyle) GPOINTER_TO_INT (style), SAMPLE_CELL_SIZE);
}

void
alg_show_path_sample (GtkDrawingArea *area, AlgPathStyle style)
{
  gtk_drawing_area_set_content_width (area, SAMPLE_CELL_SIZE * 4 / 3);
  gtk_drawing_area_set_draw_func (area, draw_sample, GINT_TO_POINTER (style), NULL);
}
