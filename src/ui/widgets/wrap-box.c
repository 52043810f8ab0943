#include "ui/widgets/wrap-box.h"

#include "ui/widgets/widgets.h"

#define SPACING 4

struct _AlgWrapBox {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (AlgWrapBox, alg_wrap_box, GTK_TYPE_WIDGET)

typedef struct {
  GtkWidget *first, *end;
  int spare, n_expanding;
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static gboolean
expands (GtkWidget *child)
{
  return gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
}

static int
fit_width (GtkWidget *child, int room)
{
  int minimum, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (MIN (natural, room), minimum);
}

static Line
fill_line (GtkWidget *first, int width)
{
  Line line = { first, first, width + SPACING };

  for (; line.end != NULL; line.end = get_next (line.end)) {
    int needed = fit_width (line.end, width) + SPACING;

    if (needed > line.spare && line.end != first)
      break;
    line.spare = MAX (line.spare - needed, 0);
    line.n_expanding += expands (line.end);
  }
  return line;
}

static int
get_width_in_line (GtkWidget *child, const Line *line, int width)
{
  return fit_width (child, width) +
         (line->n_expanding > 0 && expands (child) ? line->spare / line->n_expanding : 0);
}

static int
measure_line (const Line *line, int width)
{
  int height = 0, own;

  for (GtkWidget *child = line->first; child != line->end; child = get_next (child)) {
    gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, get_width_in_line (child, line, width),
                        NULL, &own, NULL, NULL);
    height = MAX (height, own);
  }
  return height;
}

static void
place_line (const Line *line, int width, int y, int height)
{
  gboolean is_mirrored =
      gtk_widget_get_direction (gtk_widget_get_parent (line->first)) == GTK_TEXT_DIR_RTL;
  int x = line->n_expanding > 0 ? 0 : line->spare;

  for (GtkWidget *child = line->first; child != line->end; child = get_next (child)) {
    int own = get_width_in_line (child, line, width);

    gtk_widget_size_allocate (
        child, &(GtkAllocation){ is_mirrored ? width - x - own : x, y, own, height }, -1);
    x += own + SPACING;
  }
}

/* Returns the height of all lines. */
static int
lay_out (GtkWidget *box, int width, gboolean places)
{
  int y = 0;

  for (GtkWidget *first = skip_hidden (gtk_widget_get_first_child (box)); first != NULL;) {
    Line line = fill_line (first, width);
    int height = measure_line (&line, width);

    if (places)
      place_line (&line, width, y, height);
    y += height + SPACING;
    first = line.end;
  }
  return MAX (y - SPACING, 0);
}

static void
measure_width (GtkWidget *box, int *minimum, int *natural)
{
  *minimum = 0;
  *natural = -SPACING;
  for (GtkWidget *child = skip_hidden (gtk_widget_get_first_child (box)); child != NULL;
       child = get_next (child)) {
    *minimum = MAX (*minimum, fit_width (child, 0));
    *natural += fit_width (child, G_MAXINT) + SPACING;
  }
  *natural = MAX (*natural, 0);
}

static void
alg_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  measure_width (widget, minimum, natural);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = lay_out (widget, for_size >= 0 ? for_size : *natural, FALSE);
}

static void
alg_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  lay_out (widget, width, TRUE);
}

static GtkSizeRequestMode
alg_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
alg_wrap_box_dispose (GObject *object)
{
  alg_widget_remove_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (alg_wrap_box_parent_class)->dispose (object);
}

static void
alg_wrap_box_class_init (AlgWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = alg_wrap_box_dispose;
  widget_class->measure = alg_wrap_box_measure;
  widget_class->size_allocate = alg_wrap_box_size_allocate;
  widget_class->get_request_mode = alg_wrap_box_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
alg_wrap_box_init (AlgWrapBox *self)
{
}
