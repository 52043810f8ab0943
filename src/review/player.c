#include "review/player.h"

#include <glib/gi18n.h>

const char *const alg_player_kind_names[] = { "earlier", "habit", "slip", NULL };

AlgPlayer *
alg_player_new (const AlgPlayer *model)
{
  AlgPlayer *player = g_atomic_rc_box_dup (sizeof *model, (gpointer) model);

  alg_program_ref (player->program);
  if (player->solution != NULL)
    alg_program_ref (player->solution);
  player->slug = g_strdup (model->slug);
  return player;
}

AlgPlayer *
alg_player_ref (AlgPlayer *player)
{
  return g_atomic_rc_box_acquire (player);
}

static void
clear_player (gpointer data)
{
  AlgPlayer *player = data;

  alg_program_unref (player->program);
  g_clear_pointer (&player->solution, alg_program_unref);
  g_free (player->slug);
}

void
alg_player_unref (AlgPlayer *player)
{
  g_atomic_rc_box_release_full (player, clear_player);
}

GPtrArray *
alg_players_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) alg_player_unref);
}

char *
alg_player_get_name (const AlgPlayer *player)
{
  if (player->kind == ALG_PLAYER_EARLIER)
    return g_strdup (player->slug);
  if (player->kind == ALG_PLAYER_HABIT)
    return g_strdup (alg_habit_get_name (player->habit));
  return g_strjoin (", and ", alg_slip_get_name (&player->slips[0]),
                    player->n_slips > 1 ? alg_slip_get_name (&player->slips[1]) : NULL, NULL);
}

char *
alg_player_describe (const AlgPlayer *player)
{
  const AlgSlip *slips = player->slips;

  if (player->kind == ALG_PLAYER_EARLIER)
    /* Translators: follows “a player who”. */
    return g_strdup_printf (_ ("tries the solution of level %s again"), player->slug);
  if (player->kind == ALG_PLAYER_HABIT)
    return g_strdup (alg_habit_describe (player->habit));
  if (player->n_slips == 1)
    return g_strdup (alg_slip_describe (&slips[0]));
  if (slips[0].kind == slips[1].kind)
    /* Translators: as in “a player who adds a move, in two places”. */
    return g_strdup_printf (_ ("%s, in two places"), alg_slip_describe (&slips[0]));
  return g_strdup_printf (_ ("%s and %s"), alg_slip_describe (&slips[0]),
                          alg_slip_describe (&slips[1]));
}

char *
alg_player_introduce (const AlgPlayer *player)
{
  g_autofree char *deed = alg_player_describe (player);

  return g_strdup_printf (_ ("A player who %s"), deed);
}

/* Adds the blocks of @program that @other lacks, or has in another form. */
static void
add_differing (GHashTable *ids, const AlgProgram *program, const AlgProgram *other)
{
  g_autoptr (GPtrArray) blocks = alg_program_flatten (program);
  g_autoptr (GPtrArray) others = alg_program_flatten (other);
  g_autoptr (GHashTable) by_id = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < others->len; i++)
    g_hash_table_insert (by_id, GUINT_TO_POINTER (((AlgBlock *) others->pdata[i])->id),
                         others->pdata[i]);
  for (guint i = 0; i < blocks->len; i++) {
    const AlgBlock *block = blocks->pdata[i],
                   *twin = g_hash_table_lookup (by_id, GUINT_TO_POINTER (block->id));

    if (twin == NULL || !alg_block_same_form (block, twin))
      g_hash_table_add (ids, GUINT_TO_POINTER (block->id));
  }
}

GHashTable *
alg_player_list_slipped_blocks (const AlgPlayer *player)
{
  GHashTable *ids = g_hash_table_new (NULL, NULL);

  if (player->kind != ALG_PLAYER_SLIP)
    return ids;
  add_differing (ids, player->program, player->solution);
  add_differing (ids, player->solution, player->program);
  for (guint i = 0; i < player->n_slips; i++)
    for (int side = 0; side < 2 && player->slips[i].swapped[side] != 0; side++)
      g_hash_table_add (ids, GUINT_TO_POINTER (player->slips[i].swapped[side]));
  return ids;
}
