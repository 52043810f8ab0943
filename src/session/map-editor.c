#include "session/map-editor.h"

#include <glib/gi18n.h>

#include "formats/map-text.h"

#define MAX_MEMORIES 200

/* Where the selection was while the level had this map. */
typedef struct {
  AlgMap *map;
  AlgRect selection;
} Memory;

struct _AlgMapEditor {
  GObject parent_instance;

  AlgEditor *editor;
  AlgTool tool, last_painting_tool;
  AlgCell cell;
  AlgSelection selection;
  AlgMap *seen_map;
  GArray *memories; /* Memory, the latest last. */

  AlgLevel *before; /* Set while a gesture lasts. */
  AlgGesture gesture;
  AlgRect selection_before;
  gboolean moves_selection;
  gboolean editing; /* The document is changing by our own hand. */
};

G_DEFINE_FINAL_TYPE (AlgMapEditor, alg_map_editor, G_TYPE_OBJECT)

static guint changed_signal;

static AlgLevel *
get_level (AlgMapEditor *self)
{
  return alg_editor_get_level (self->editor);
}

static void
clear_memory (gpointer memory)
{
  alg_map_unref (((Memory *) memory)->map);
}

static void
remember_selection (AlgMapEditor *self, AlgMap *map, AlgRect selection)
{
  if (selection.width == 0)
    return;
  if (self->memories->len == MAX_MEMORIES)
    g_array_remove_index (self->memories, 0);
  g_array_append_vals (self->memories, &(Memory){ alg_map_ref (map), selection }, 1);
}

/* After an undo or a reload. Cells that were moved take the selection back with them. */
static AlgRect
recall_selection (AlgMapEditor *self, const AlgMap *old_map)
{
  const AlgMap *map = self->seen_map;

  if (alg_selection_is_empty (&self->selection))
    return (AlgRect){};
  for (guint i = self->memories->len; i-- > 0;)
    if (g_array_index (self->memories, Memory, i).map == map)
      return g_array_index (self->memories, Memory, i).selection;
  return map->width == old_map->width && map->height == old_map->height ? self->selection.rect
                                                                        : (AlgRect){};
}

/* @selection is where that was before the edit. */
static void
commit (AlgMapEditor *self, AlgRect selection, AlgLevel *level)
{
  remember_selection (self, self->seen_map, selection);
  self->editing = TRUE;
  alg_document_commit (alg_editor_get_document (self->editor), level, NULL);
  self->editing = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
preview (AlgMapEditor *self, AlgLevel *level)
{
  self->editing = TRUE;
  alg_document_preview (alg_editor_get_document (self->editor), level);
  self->editing = FALSE;
}

/* An undo, a reload or any other edit ends a gesture, or its next move would wipe that out. */
static void
on_document_changed (AlgMapEditor *self, AlgDocument *document)
{
  g_autoptr (AlgMap) old_map = self->seen_map;

  self->seen_map = alg_map_ref (alg_document_get_level (document)->board.map);
  if (self->editing)
    return;
  if (self->before != NULL && !alg_document_is_previewing (document) &&
      alg_document_get_level (document) != self->before)
    g_clear_pointer (&self->before, alg_level_unref);
  if (!alg_map_equal (old_map, self->seen_map)) {
    AlgRect recalled = recall_selection (self, old_map);

    remember_selection (self, old_map, self->selection.rect);
    alg_map_editor_select (self, recalled);
  }
}

static void
alg_map_editor_finalize (GObject *object)
{
  AlgMapEditor *self = ALG_MAP_EDITOR (object);

  alg_selection_clear (&self->selection);
  alg_map_unref (self->seen_map);
  g_array_unref (self->memories);
  g_clear_pointer (&self->before, alg_level_unref);
  g_object_unref (self->editor);

  G_OBJECT_CLASS (alg_map_editor_parent_class)->finalize (object);
}

static void
alg_map_editor_class_init (AlgMapEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = alg_map_editor_finalize;
  changed_signal = g_signal_new ("changed", ALG_TYPE_MAP_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
alg_map_editor_init (AlgMapEditor *self)
{
  self->cell = ALG_CELL_WALL;
  self->memories = g_array_new (FALSE, FALSE, sizeof (Memory));
  g_array_set_clear_func (self->memories, clear_memory);
}

AlgMapEditor *
alg_map_editor_new (AlgEditor *editor)
{
  AlgMapEditor *self = g_object_new (ALG_TYPE_MAP_EDITOR, NULL);

  self->editor = g_object_ref (editor);
  self->seen_map = alg_map_ref (get_level (self)->board.map);
  g_signal_connect_object (alg_editor_get_document (editor), "changed",
                           G_CALLBACK (on_document_changed), self, G_CONNECT_SWAPPED);
  return self;
}

AlgTool
alg_map_editor_get_tool (AlgMapEditor *self)
{
  return self->tool;
}

void
alg_map_editor_set_tool (AlgMapEditor *self, AlgTool tool)
{
  alg_map_editor_release (self, TRUE);
  self->tool = tool;
  if (tool < ALG_TOOL_ERASER)
    self->last_painting_tool = tool;
  if (tool != ALG_TOOL_SELECT)
    alg_selection_clear (&self->selection);
  g_signal_emit (self, changed_signal, 0);
}

AlgCell
alg_map_editor_get_cell (AlgMapEditor *self)
{
  return self->cell;
}

void
alg_map_editor_set_cell (AlgMapEditor *self, AlgCell cell)
{
  self->cell = cell;
  alg_map_editor_set_tool (self, self->last_painting_tool);
}

static AlgGesture
begin_gesture (AlgMapEditor *self, AlgPoint at, gboolean erase)
{
  AlgGesture gesture = { self->tool, erase ? ALG_CELL_GROUND : self->cell, at, at, at };

  if (erase && gesture.tool > ALG_TOOL_ERASER)
    gesture.tool = ALG_TOOL_ERASER;
  return gesture;
}

static void
apply_gesture (AlgMapEditor *self)
{
  const AlgGesture *gesture = &self->gesture;
  const AlgLevel *level = get_level (self);

  if (gesture->tool == ALG_TOOL_PICKER) {
    if (alg_map_contains (level->board.map, gesture->current))
      self->cell = alg_map_get (level->board.map, gesture->current);
  } else if (gesture->tool != ALG_TOOL_SELECT) {
    preview (self, alg_gesture_apply (gesture, self->before, level));
  } else if (!self->moves_selection) {
    alg_selection_set (&self->selection,
                       alg_rect_from_corners (gesture->start, gesture->current, level->board.map));
  } else if (gesture->dragged) {
    AlgPoint corner = { self->selection_before.x + gesture->current.x - gesture->start.x,
                        self->selection_before.y + gesture->current.y - gesture->start.y };

    preview (self, alg_selection_move (&self->selection, level, corner));
  }
  g_signal_emit (self, changed_signal, 0);
}

void
alg_map_editor_press (AlgMapEditor *self, AlgPoint at, gboolean erase)
{
  gboolean inspects = alg_editor_get_mode (self->editor) == ALG_MODE_TRY;

  alg_map_editor_release (self, TRUE);
  alg_editor_focus_cell (self->editor,
                         inspects || (self->tool == ALG_TOOL_SELECT && !erase) ? at : ALG_NO_CELL);
  if (inspects)
    return;

  self->before = alg_level_ref (get_level (self));
  self->gesture = begin_gesture (self, at, erase);
  self->selection_before = self->selection.rect;
  self->moves_selection = alg_rect_contains (self->selection.rect, at);
  apply_gesture (self);
}

void
alg_map_editor_move (AlgMapEditor *self, AlgPoint at)
{
  if (self->before == NULL || alg_point_equal (at, self->gesture.current))
    return;
  alg_editor_focus_cell (self->editor, ALG_NO_CELL);
  self->gesture.previous = self->gesture.current;
  self->gesture.current = at;
  self->gesture.dragged = TRUE;
  apply_gesture (self);
}

void
alg_map_editor_release (AlgMapEditor *self, gboolean keep)
{
  if (self->before == NULL)
    return;

  if (self->moves_selection)
    remember_selection (self, self->before->board.map, self->selection_before);
  g_clear_pointer (&self->before, alg_level_unref);
  alg_document_end_preview (alg_editor_get_document (self->editor), keep);
  if (!keep)
    alg_selection_set (&self->selection, self->selection_before);
  if (self->gesture.tool == ALG_TOOL_PICKER)
    self->tool = self->last_painting_tool;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
alg_map_editor_is_pressed (AlgMapEditor *self)
{
  return self->before != NULL;
}

AlgLevel *
alg_map_editor_foresee (AlgMapEditor *self, AlgPoint at)
{
  AlgGesture gesture = begin_gesture (self, at, FALSE);
  const AlgLevel *level = get_level (self);

  if (self->before != NULL || self->tool >= ALG_TOOL_PICKER ||
      alg_editor_get_mode (self->editor) == ALG_MODE_TRY ||
      !alg_map_contains (level->board.map, at))
    return NULL;
  return alg_gesture_apply (&gesture, level, level);
}

AlgRect
alg_map_editor_get_selection (AlgMapEditor *self)
{
  return self->selection.rect;
}

void
alg_map_editor_select (AlgMapEditor *self, AlgRect rect)
{
  alg_selection_set (&self->selection, rect);
  if (!alg_selection_is_empty (&self->selection))
    self->tool = ALG_TOOL_SELECT;
  g_signal_emit (self, changed_signal, 0);
}

void
alg_map_editor_shift_selection (AlgMapEditor *self, AlgDirection direction)
{
  AlgRect rect = self->selection.rect;

  if (alg_selection_is_empty (&self->selection))
    alg_editor_notify (self->editor, _ ("Select some cells first"));
  else
    commit (self, rect,
            alg_selection_move (&self->selection, get_level (self),
                                alg_point_step ((AlgPoint){ rect.x, rect.y }, direction)));
}

void
alg_map_editor_erase_selection (AlgMapEditor *self)
{
  commit (self, self->selection.rect,
          alg_selection_fill (&self->selection, get_level (self), ALG_CELL_GROUND));
}

char *
alg_map_editor_copy (AlgMapEditor *self)
{
  g_autoptr (AlgMap) cells = NULL;

  if (alg_selection_is_empty (&self->selection))
    return NULL;
  cells = alg_selection_copy (&self->selection, get_level (self));
  return alg_map_to_text (cells);
}

gboolean
alg_map_editor_paste (AlgMapEditor *self, const char *text, AlgPoint corner, GError **error)
{
  g_autoptr (AlgMap) cells = alg_map_parse (text, error);

  if (cells == NULL)
    return FALSE;
  alg_map_editor_set_tool (self, ALG_TOOL_SELECT);
  commit (self, (AlgRect){},
          alg_selection_paste (&self->selection, get_level (self), cells, corner));
  if (cells->width > self->selection.rect.width || cells->height > self->selection.rect.height)
    alg_editor_notify (self->editor, _ ("Only part of the cells fit on the map"));
  return TRUE;
}

void
alg_map_editor_transform (AlgMapEditor *self, AlgTransform transform)
{
  int map_width = get_level (self)->board.map->width,
      map_height = get_level (self)->board.map->height;
  AlgRect rect = self->selection.rect;

  alg_map_editor_release (self, TRUE);
  if (rect.width * rect.height <= 1 || rect.width * rect.height == map_width * map_height)
    alg_map_editor_commit_reshaped (self, alg_level_transform (get_level (self), transform));
  else if (transform >= ALG_TRANSFORM_ROTATE_RIGHT &&
           (rect.width > map_height || rect.height > map_width))
    alg_editor_notify (self->editor,
                       _ ("The selection would not fit on the map if it were rotated"));
  else
    commit (self, rect, alg_selection_transform (&self->selection, get_level (self), transform));
}

void
alg_map_editor_commit_reshaped (AlgMapEditor *self, AlgLevel *level)
{
  alg_selection_clear (&self->selection);
  commit (self, (AlgRect){}, level);
  alg_editor_focus_cell (self->editor, ALG_NO_CELL);
}
