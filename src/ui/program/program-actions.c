/* The commands on the program in view. Most act on the row under the tree's cursor. */

#include <glib/gi18n.h>

#include "edit/program-edit.h"
#include "formats/program-text.h"
#include "ui/program/program-panel-private.h"
#include "ui/widgets/keys.h"

#define NO_BLOCK N_ ("Select a block first")
#define NO_CONTAINER N_ ("Select a loop or a conditional first")
#define NO_VALUE N_ ("Select a block with a count or a condition first")

static const AlgKey keys[] = {
  { "1", "insert::move-forward" },
  { "2", "insert::turn-left" },
  { "3", "insert::turn-right" },
  { "4", "insert::for" },
  { "5", "insert::while" },
  { "6", "insert::if" },
  { "7", "insert::switch" },
  { "<Control>4", "wrap::for", NO_BLOCK },
  { "<Control>5", "wrap::while", NO_BLOCK },
  { "<Control>6", "wrap::if", NO_BLOCK },
  { "<Control>7", "wrap::switch", NO_BLOCK },
  { "u", "unwrap", NO_CONTAINER },
  { "a Insert", "add-branch", N_ ("Select a “switch”, or anything in one, first") },
  { "Delete BackSpace", "delete", NO_BLOCK },
  { "<Alt>Up", "move::up", NO_BLOCK },
  { "<Alt>Down", "move::down", NO_BLOCK },
  { "<Alt>Right", "move::in", NO_BLOCK },
  { "<Alt>Left", "move::out", NO_BLOCK },
  { "Left", "set-folded(true)", NO_CONTAINER },
  { "Right", "set-folded(false)", NO_CONTAINER },
  { "Return space", "edit", NO_VALUE },
  { "plus equal", "adjust(1)", NO_VALUE },
  { "minus", "adjust(-1)", NO_VALUE },
  { "<Control>d", "duplicate", NO_BLOCK },
  { "<Control>x", "cut", NO_BLOCK },
  { "<Control>c", "copy" },
  { "<Control>v", "paste" },
  { "Menu <Shift>F10", "menu" },
  { "Escape", "escape" },
  { NULL },
};

static const AlgRow *
get_row (AlgProgramPanel *self)
{
  static const AlgRow none = { { ALG_ROW_START } };
  const AlgRow *row = alg_program_tree_get_cursor (self->tree);

  return row != NULL ? row : &none;
}

static AlgProgram *
get_program (AlgProgramPanel *self)
{
  return alg_editor_get_program (self->editor);
}

static gboolean
is_branch (const AlgRow *row)
{
  return row->key.kind == ALG_ROW_BRANCH && row->block->action == ALG_ACTION_SWITCH;
}

static AlgRowKey
key_of_block (guint id)
{
  return (AlgRowKey){ ALG_ROW_BLOCK, id };
}

static AlgBlock *
create_block (GVariant *name)
{
  int action = alg_names_find (alg_action_names, g_variant_get_string (name, NULL));

  return action > ALG_ACTION_START ? alg_block_new_from_palette ((AlgAction) action) : NULL;
}

static void
insert_blocks (AlgProgramPanel *self, AlgSlot slot, const AlgProgram *blocks)
{
  if (blocks->length > 0)
    alg_program_panel_apply (self, alg_program_insert (get_program (self), slot, blocks),
                             key_of_block (blocks->blocks[blocks->length - 1]->id));
}

static void
insert (GSimpleAction *action, GVariant *name, gpointer data)
{
  AlgProgramPanel *self = data;
  g_autoptr (AlgBlock) block = create_block (name);
  g_autoptr (AlgProgram) blocks = alg_program_new (&block, block != NULL);

  insert_blocks (self, alg_program_tree_get_insertion_slot (self->tree), blocks);
}

static void
wrap (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr (AlgBlock) container = create_block (name);

  if (container != NULL)
    alg_program_panel_apply (
        self, alg_program_wrap (get_program (self), get_row (self)->key.block, container),
        key_of_block (container->id));
}

/* What to select once the block at @slot has made way: what is there now, or what is above. */
static AlgRowKey
find_successor (const AlgProgram *program, AlgSlot slot)
{
  const AlgProgram *list = alg_program_get_list (program, slot);

  if (list->length > 0)
    return key_of_block (list->blocks[MIN (slot.index, list->length - 1)]->id);
  return slot.parent != 0 ? key_of_block (slot.parent) : (AlgRowKey){ ALG_ROW_START };
}

static void
take_out (AlgProgramPanel *self, AlgProgram *(*edit) (const AlgProgram *, guint))
{
  guint id = get_row (self)->key.block;
  AlgProgram *edited = edit (get_program (self), id);
  AlgSlot slot;

  if (edited != NULL && alg_program_find (get_program (self), id, &slot) != NULL)
    alg_program_panel_apply (self, edited, find_successor (edited, slot));
}

static void
unwrap (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  take_out (self, alg_program_unwrap);
}

static void
delete_row (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const AlgRow *row = get_row (self);

  if (is_branch (row) && row->block->n_bodies > 1)
    alg_program_panel_apply (
        self, alg_program_remove_branch (get_program (self), row->key.block, row->key.body),
        (AlgRowKey){ ALG_ROW_BRANCH, row->key.block,
                     MIN (row->key.body, row->block->n_bodies - 2) });
  else if (row->key.kind == ALG_ROW_BRANCH && !is_branch (row))
    alg_editor_notify (ALG_PROGRAM_PANEL (self)->editor,
                       _ ("An “if” always has its “else”, which may stay empty"));
  else
    take_out (self, alg_program_remove);
}

static void
move (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const char *const names[] = { "up", "down", "in", "out", NULL };
  AlgProgramPanel *self = data;
  AlgNudge nudge =
      (AlgNudge) MAX (alg_names_find (names, g_variant_get_string (parameter, NULL)), 0);
  const AlgRow *row = get_row (self);
  AlgRowKey key = key_of_block (row->key.block);
  AlgProgram *moved;

  if (is_branch (row) && (nudge == ALG_NUDGE_UP || nudge == ALG_NUDGE_DOWN)) {
    key = row->key;
    key.body += nudge == ALG_NUDGE_UP ? -1 : 1;
    moved = alg_program_swap_branches (get_program (self), key.block, row->key.body, key.body);
  } else {
    moved = alg_program_nudge (get_program (self), key.block, nudge);
  }
  if (moved == NULL)
    alg_editor_notify (self->editor, "%s",
                       nudge == ALG_NUDGE_IN ? _ ("There is no container beside it to move into")
                                             : _ ("It cannot move any further that way"));
  alg_program_panel_apply (self, moved, key);
}

static void
duplicate (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  AlgSlot slot;
  AlgBlock *block = alg_program_find (get_program (self), get_row (self)->key.block, &slot);
  g_autoptr (AlgProgram) original = alg_program_new (&block, 1);
  g_autoptr (AlgProgram) clone = alg_program_clone (original);

  slot.index++;
  insert_blocks (self, slot, clone);
}

/* With no block selected, the whole program. */
static void
copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  AlgBlock *block = (AlgBlock *) get_row (self)->block;
  g_autoptr (AlgProgram) blocks =
      block != NULL ? alg_program_new (&block, 1) : alg_program_ref (get_program (self));
  g_autofree char *text = alg_program_to_text (blocks, ALG_TEXT_INDENTED);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), text);
}

static void
cut (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  copy (action, parameter, self);
  take_out (self, alg_program_remove);
}

static void
paste_text (GtkWidget *widget, const char *text)
{
  AlgProgramPanel *self = ALG_PROGRAM_PANEL (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (AlgProgram) blocks = alg_program_parse (text, &error);

  if (blocks != NULL)
    insert_blocks (self, alg_program_tree_get_insertion_slot (self->tree), blocks);
  else
    alg_editor_notify (self->editor, _ ("The clipboard holds no program. %s"), error->message);
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  alg_widget_paste (self, paste_text);
}

static void
fold (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgProgramPanel *self = data;
  const AlgRow *row = get_row (self);

  alg_program_tree_set_folded (self->tree, row->key.block,
                               parameter != NULL ? g_variant_get_boolean (parameter)
                                                 : !row->folded);
}

/* The switch under the cursor, or the nearest one around it; or NULL. */
static const AlgBlock *
find_switch (AlgProgramPanel *self)
{
  AlgSlot slot;
  const AlgBlock *block = alg_program_find (get_program (self), get_row (self)->key.block, &slot);

  while (block != NULL && block->action != ALG_ACTION_SWITCH)
    block = alg_program_find (get_program (self), slot.parent, &slot);
  return block;
}

static void
add_branch (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgProgramPanel *self = data;
  AlgRowKey key = { ALG_ROW_BRANCH, find_switch (self)->id };
  AlgProgram *edited = alg_program_add_branch (get_program (self), key.block, &key.body);

  if (edited == NULL)
    alg_editor_notify (self->editor, _ ("The “switch” has every branch already"));
  alg_program_panel_apply (self, edited, key);
}

static void
apply_condition (AlgProgramPanel *self, int condition)
{
  const AlgRow *row = get_row (self);
  AlgRowKey key = row->key;
  /* A player's default branch goes last, and the cursor with it. */
  AlgRowKey after = key;

  if (alg_editor_get_mode (self->editor) == ALG_MODE_TRY && condition == ALG_CONDITION_DEFAULT &&
      is_branch (row))
    after.body = row->block->n_bodies - 1;
  alg_program_panel_apply (
      self,
      alg_program_set_condition (get_program (self), key.block, key.body, (AlgCondition) condition),
      after);
}

static void
set_condition (GSimpleAction *action, GVariant *name, gpointer self)
{
  int condition = alg_names_find (alg_condition_names, g_variant_get_string (name, NULL));

  if (condition >= 0)
    apply_condition (self, condition);
}

static int
count_conditions (const AlgRow *row)
{
  return is_branch (row) ? ALG_N_CONDITIONS : ALG_CONDITION_DEFAULT;
}

static void
edit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgProgramPanel *self = data;
  AlgBlockRow *widget = alg_program_tree_get_cursor_widget (self->tree);
  const AlgBlock *block = get_row (self)->block;
  g_autoptr (GMenu) menu = g_menu_new ();

  g_return_if_fail (block != NULL);
  if (alg_editor_get_mode (self->editor) == ALG_MODE_TRY && !alg_block_is_editable (block)) {
    alg_editor_notify (self->editor, _ ("The starter does not let players change that block"));
    return;
  }
  if ((widget != NULL && alg_block_row_edit_count (widget)) ||
      alg_row_get_condition (get_row (self)) < 0)
    return;
  for (int i = 0; i < count_conditions (get_row (self)); i++) {
    g_autofree char *name = g_strconcat ("program.condition::", alg_condition_names[i], NULL);

    g_menu_append (menu, alg_condition_label ((AlgCondition) i), name);
  }
  alg_program_panel_popup (self, G_MENU_MODEL (menu));
}

/* The next or the previous count or condition. */
static void
adjust (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const AlgRow *row = get_row (self);
  int step = g_variant_get_int32 (parameter) > 0 ? 1 : -1, condition = alg_row_get_condition (row);

  g_return_if_fail (row->block != NULL);
  if (condition >= 0) {
    apply_condition (self, (condition + step + count_conditions (row)) % count_conditions (row));
  } else if (step > 0 ? row->block->count == ALG_MAX_REPEAT : row->block->count == 1) {
    alg_editor_notify (ALG_PROGRAM_PANEL (self)->editor, _ ("A “for” repeats 1 to 99 times"));
  } else {
    g_autoptr (AlgBlock) block = alg_block_copy (row->block);

    block->count = CLAMP ((int) block->count + step, 1, ALG_MAX_REPEAT);
    alg_program_panel_apply (self, alg_program_replace (get_program (self), block), row->key);
  }
}

static void
set_lock (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_autoptr (AlgBlock) block = alg_block_copy (get_row (self)->block);

  *(g_str_equal (g_action_get_name (G_ACTION (action)), "pinned") ? &block->movable
                                                                  : &block->modifiable) =
      !g_variant_get_boolean (state);
  alg_program_panel_apply (self, alg_program_replace (get_program (self), block),
                           get_row (self)->key);
}

static void
allow (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgProgramPanel *self = data;
  AlgLevel *level = alg_level_copy (alg_editor_get_level (self->editor));

  level->palette |= ALG_ACTION_BIT (
      alg_program_find (get_program (self), get_row (self)->key.block, NULL)->action);
  alg_document_commit (alg_editor_get_document (self->editor), level, NULL);
}

static void
copy_solution (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgProgramPanel *self = data;

  alg_program_panel_apply (self, alg_program_clone (alg_editor_get_level (self->editor)->solution),
                           (AlgRowKey){ ALG_ROW_START });
}

static void
clear (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  alg_program_panel_apply (self, alg_program_new_empty (), (AlgRowKey){ ALG_ROW_START });
}

static void
show_menu (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  alg_program_panel_popup (data, ALG_PROGRAM_PANEL (data)->block_menu);
}

static void
cancel (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AlgProgramPanel *self = data;
  AlgBlockRow *row = alg_program_tree_get_cursor_widget (self->tree);

  if (self->dragged != NULL)
    gtk_event_controller_reset (self->drag);
  else if (gtk_widget_has_focus (GTK_WIDGET (self->tree)))
    alg_editor_reveal (self->editor, 0, ALG_NO_CELL);
  else if (row != NULL)
    alg_block_row_revert_count (row);
  gtk_widget_grab_focus (GTK_WIDGET (self->tree));
}

void
alg_program_panel_update_actions (AlgProgramPanel *self)
{
  const AlgRow *row = get_row (self);
  const AlgBlock *block = row->block;
  AlgMode mode = alg_editor_get_mode (self->editor);
  gboolean is_container = block != NULL && !alg_action_is_leaf (block->action);
  int condition = alg_row_get_condition (row);
  gboolean has_value = condition >= 0 || (block != NULL && block->action == ALG_ACTION_FOR);
  const struct {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "wrap", block != NULL },
    { "unwrap", is_container },
    { "delete", block != NULL },
    { "move", block != NULL },
    { "duplicate", block != NULL },
    { "cut", block != NULL },
    { "fold", is_container },
    { "set-folded", is_container },
    { "add-branch", find_switch (self) != NULL },
    { "condition", condition >= 0 },
    { "edit", has_value },
    { "adjust", has_value },
    { "pinned", block != NULL && mode == ALG_MODE_STARTER },
    { "frozen", block != NULL && mode == ALG_MODE_STARTER },
    { "allow",
      block != NULL && mode != ALG_MODE_TRY &&
          !(alg_editor_get_level (self->editor)->palette & ALG_ACTION_BIT (block->action)) },
    { "copy-solution", mode == ALG_MODE_STARTER },
    { "clear", get_program (self)->length > 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    alg_action_set_enabled (self->actions, states[i].name, states[i].enabled);
  alg_action_set_state (self->actions, "condition",
                        g_variant_new_string (alg_condition_names[MAX (condition, 0)]));
  alg_action_set_state (self->actions, "pinned",
                        g_variant_new_boolean (block != NULL && !block->movable));
  alg_action_set_state (self->actions, "frozen",
                        g_variant_new_boolean (block != NULL && !block->modifiable));
}

void
alg_program_panel_init_actions (AlgProgramPanel *self)
{
  static const GActionEntry entries[] = {
    { "insert", insert, "s" },
    { "wrap", wrap, "s" },
    { "unwrap", unwrap },
    { "delete", delete_row },
    { "move", move, "s" },
    { "duplicate", duplicate },
    { "copy", copy },
    { "cut", cut },
    { "paste", paste },
    { "fold", fold },
    { "set-folded", fold, "b" },
    { "add-branch", add_branch },
    { "condition", NULL, "s", "'path-ahead'", set_condition },
    { "edit", edit },
    { "adjust", adjust, "i" },
    { "pinned", NULL, NULL, "false", set_lock },
    { "frozen", NULL, NULL, "false", set_lock },
    { "allow", allow },
    { "copy-solution", copy_solution },
    { "clear", clear },
    { "menu", show_menu },
    { "escape", cancel },
  };

  self->actions = alg_widget_add_actions (self, "program", entries, G_N_ELEMENTS (entries));
  alg_widget_add_keys (self->tree, self->actions, keys, ALG_KEYS_WITHIN);
}
