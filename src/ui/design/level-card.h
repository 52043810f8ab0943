/* A generated level in the gallery: its map with the path, its numbers and its solution. */

#pragma once

#include <gtk/gtk.h>

#include "core/level.h"

#define ALG_TYPE_LEVEL_CARD (alg_level_card_get_type ())
G_DECLARE_FINAL_TYPE (AlgLevelCard, alg_level_card, ALG, LEVEL_CARD, GtkFlowBoxChild)

typedef enum {
  ALG_CARD_PLAIN,
  ALG_CARD_OF_CHAPTER, /* It can be rolled again. */
  ALG_CARD_VARIATION,  /* It can take its model's place. */
} AlgCardKind;

/* Its buttons activate gallery.open, gallery.roll and gallery.use, with its index. */
AlgLevelCard *alg_level_card_new (AlgLevel *level, AlgCardKind kind);

AlgLevel *alg_level_card_get_level (AlgLevelCard *self);
void alg_level_card_set_level (AlgLevelCard *self, AlgLevel *level);
AlgCardKind alg_level_card_get_kind (AlgLevelCard *self);
void alg_level_card_set_kind (AlgLevelCard *self, AlgCardKind kind);

gboolean alg_level_card_is_picked (AlgLevelCard *self);
void alg_level_card_set_picked (AlgLevelCard *self, gboolean picked);
