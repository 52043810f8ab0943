#include "cli/targets.h"

#include <glib/gi18n.h>

#include "formats/map-text.h"

static void
write_target (AlgJsonWriter *json, AlgPoint cell, const AlgProgram *program)
{
  alg_json_begin_object (json, NULL);
  alg_cli_write_point (json, cell);
  if (program != NULL)
    alg_json_write_count (json, "fewestBlocks", alg_program_count_blocks (program));
  else
    alg_json_write_raw (json, "fewestBlocks", "null");
  alg_json_write_program (json, "program", program);
  alg_json_end_object (json);
}

void
alg_cli_write_targets (AlgJsonWriter *json, const AlgTargets *targets)
{
  alg_json_write_count (json, "targetsProvenBlocks", targets->proven_blocks);
  alg_json_begin_list (json, "targets");
  for (AlgPoint at = { 0, 0 }; at.y < targets->map->height; at.y++)
    for (at.x = 0; at.x < targets->map->width; at.x++)
      if (alg_targets_include (targets, at))
        write_target (json, at, alg_targets_get_program (targets, at));
  alg_json_end_list (json);
}

static void
print_cell (const AlgTargets *targets, AlgPoint at)
{
  const AlgProgram *program = alg_targets_get_program (targets, at);
  AlgCell cell = alg_map_get (targets->map, at);

  if (program != NULL)
    alg_cli_print ("%3u", alg_program_count_blocks (program));
  else if (alg_point_equal (at, targets->mouse))
    alg_cli_print_styled (ALG_STYLE_CYAN, "  @");
  else if (alg_targets_include (targets, at))
    alg_cli_print ("  +");
  else
    alg_cli_print_styled (ALG_STYLE_DIM, "  %c", ALG_CELL_SIGNS[cell]);
}

void
alg_cli_print_targets (const AlgTargets *targets)
{
  alg_cli_print (ngettext ("The fewest blocks with the cheese on each cell (@ is the mouse, + is "
                           "more than %u block):\n",
                           "The fewest blocks with the cheese on each cell (@ is the mouse, + is "
                           "more than %u blocks):\n",
                           targets->proven_blocks),
                 targets->proven_blocks);
  for (AlgPoint at = { 0, 0 }; at.y < targets->map->height; at.y++) {
    for (at.x = 0; at.x < targets->map->width; at.x++)
      print_cell (targets, at);
    alg_cli_print ("\n");
  }
  if (targets->stop != ALG_STOP_FINISHED)
    alg_cli_print ("%s\n", alg_stop_describe (targets->stop));
}
