#include "design/mend-settings.h"

#include "design/pins.h"

/* Beside ALG_EDIT_WEIGHT. Pins give the solution away. */
#define PALETTE_WEIGHT 13
#define PIN_WEIGHT 12
#define GIVEN_AWAY_WEIGHT 40

struct _AlgMendSettings {
  const AlgLevel *level;
  guint kept;
  GPtrArray *starters; /* By the number of new pins, a GPtrArray of them. */
};

AlgMendSettings *
alg_mend_settings_new (const AlgLevel *level, guint kept)
{
  AlgMendSettings *self = g_new (AlgMendSettings, 1);
  GPtrArray *own = g_ptr_array_new_with_free_func ((GDestroyNotify) alg_program_unref);

  *self = (AlgMendSettings){ level, kept,
                             g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref) };
  g_ptr_array_add (own, alg_program_ref (level->starter));
  g_ptr_array_add (self->starters, own);
  return self;
}

void
alg_mend_settings_free (AlgMendSettings *self)
{
  g_ptr_array_unref (self->starters);
  g_free (self);
}

static const GPtrArray *
get_starters (AlgMendSettings *self, guint n_pins)
{
  GPtrArray *starters = self->starters;

  while (starters->len <= n_pins)
    g_ptr_array_add (starters,
                     alg_starters_pin_one_more (starters->pdata[starters->len - 1], self->level));
  return starters->pdata[n_pins];
}

static void
add_settings (AlgMendSettings *self, GArray *list, guint n_removed, guint n_pins)
{
  const AlgLevel *level = self->level;
  AlgActionSet spare =
      level->palette & ALG_ALL_ACTIONS & ~level->solution->actions & ~level->starter->actions;
  guint weight = n_removed * PALETTE_WEIGHT + n_pins * PIN_WEIGHT +
                 n_pins * GIVEN_AWAY_WEIGHT / level->solution->size;
  const GPtrArray *starters;

  if ((n_removed > 0 && self->kept & ALG_MEND_BIT (ALG_MEND_PALETTE)) ||
      (n_pins > 0 && self->kept & ALG_MEND_BIT (ALG_MEND_STARTER)))
    return;

  starters = get_starters (self, n_pins);
  /* Containers go first, since a player misses a leaf more. */
  for (AlgActionSet removed = spare + 1; removed-- > 0;) {
    if ((removed & ~spare) != 0 || (guint) __builtin_popcount (removed) != n_removed)
      continue;
    for (guint i = 0; i < starters->len; i++) {
      AlgMendSetting setting = { level->palette & ~removed, starters->pdata[i], n_removed + n_pins,
                                 weight };

      g_array_append_val (list, setting);
    }
  }
}

GArray *
alg_mend_settings_list (AlgMendSettings *self, AlgMendKind kind, guint n_edits,
                        gboolean changes_map)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (AlgMendSetting));

  if (kind != ALG_MEND_MIXED) {
    add_settings (self, list, kind == ALG_MEND_PALETTE ? n_edits : 0,
                  kind == ALG_MEND_STARTER ? n_edits : 0);
    return list;
  }
  for (guint size = changes_map ? 1 : n_edits; size <= n_edits; size++)
    for (guint n_pins = 0; n_pins <= size; n_pins++)
      if (size < n_edits || (n_pins > 0 && n_pins < size))
        add_settings (self, list, size - n_pins, n_pins);
  return list;
}
