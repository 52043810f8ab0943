/* A list of statements with buttons, as the side panels show them. It is filled anew on each
 * update but keeps its rows, so the focus and the scroll position stay. */

#pragma once

#include "session/live-analysis.h"
#include "ui/widgets/status.h"

#define ALG_ITEM_MAX_BUTTONS (ALG_MAX_MENDS + 1)
/* Of one section; alg_item_list_add_rest() says how many more there are. */
#define ALG_ITEM_LIST_LIMIT 40U

typedef struct {
  const char *action;    /* NULL for no button. */
  const char *label;     /* Static. */
  const char *icon_name; /* May be NULL. */
} AlgItemButton;

typedef struct {
  AlgTone tone;
  const char *text, *detail;
  /* The row's own action and those of its buttons get @index as their target. */
  guint index;
  const char *action;
  AlgItemButton buttons[ALG_ITEM_MAX_BUTTONS];
  AlgItemButton tool;  /* At the side, with its icon alone. */
  AlgProgram *program; /* To show as blocks, or NULL. */
  gboolean is_card;    /* It is set off from its neighbours, and @text is its title. */
  gboolean is_chosen;
  AlgLevel *level, *before; /* For a picture, as in alg_level_picture_show(). */
} AlgItem;

#define ALG_TYPE_ITEM_LIST (alg_item_list_get_type ())
G_DECLARE_FINAL_TYPE (AlgItemList, alg_item_list, ALG, ITEM_LIST, AdwBin)

/* Calls @fill whenever @source has emitted "changed" while the list is in view; for a live
 * analysis, not during a stroke. Returns the group for the actions that its items name, as
 * "item.NAME". */
typedef void (*AlgFillFunc) (gpointer data);
GActionMap *alg_item_list_follow (AlgItemList *self, const char *name, gpointer source,
                                  AlgFillFunc fill, gpointer data);

/* For a list whose news the designer is waiting for: it follows them within two frames. */
void alg_item_list_set_eager (AlgItemList *self);

/* For @fill. */
void alg_item_list_add (AlgItemList *self, const AlgItem *item);
void alg_item_list_add_heading (AlgItemList *self, const char *text);
void alg_item_list_add_rest (AlgItemList *self, guint total);
