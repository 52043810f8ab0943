#include "design/generate/generation.h"

#include <glib/gi18n.h>

#include "core/count.h"

GPtrArray *
alg_levels_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) alg_level_unref);
}

AlgGeneration *
alg_generation_new (void)
{
  AlgGeneration *generation = g_atomic_rc_box_new0 (AlgGeneration);

  generation->levels = alg_levels_new ();
  return generation;
}

AlgGeneration *
alg_generation_copy (const AlgGeneration *generation)
{
  AlgGeneration *copy = alg_generation_new ();

  for (guint i = 0; i < generation->levels->len; i++)
    g_ptr_array_add (copy->levels, alg_level_ref (generation->levels->pdata[i]));
  copy->n_tried = generation->n_tried;
  return copy;
}

AlgGeneration *
alg_generation_ref (AlgGeneration *generation)
{
  return g_atomic_rc_box_acquire (generation);
}

static void
clear_generation (gpointer data)
{
  AlgGeneration *generation = data;

  g_ptr_array_unref (generation->levels);
  g_free (generation->obstacle);
  g_clear_pointer (&generation->rival, alg_program_unref);
}

void
alg_generation_unref (AlgGeneration *generation)
{
  g_atomic_rc_box_release_full (generation, clear_generation);
}

char *
alg_generation_describe_progress (const AlgGeneration *generation, guint wanted)
{
  g_autofree char *maps = alg_count_format_maps_tried (generation->n_tried);

  /* Translators: %s is such as “1,024 maps tried”. */
  return g_strdup_printf (
      ngettext ("%1$u of %2$u level proven; %3$s", "%1$u of %2$u levels proven; %3$s", wanted),
      generation->levels->len, wanted, maps);
}
