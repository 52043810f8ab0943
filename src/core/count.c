#include "core/count.h"

#include <glib/gi18n.h>

char *
alg_count_format (guint64 count)
{
  g_autofree char *digits =
      g_strdup_printf ("%'" G_GUINT64_FORMAT, MIN (count, ALG_COUNT_SATURATED - 1));

  if (count == ALG_COUNT_SATURATED)
    /* Translators: %s is the largest number that can be counted. */
    return g_strdup_printf (_ ("more than %s"), digits);
  return g_steal_pointer (&digits);
}

gulong
alg_count_plural (guint64 count)
{
  return count > 1000000 ? count % 1000000 + 1000000 : count;
}

char *
alg_count_format_blocks (guint64 count)
{
  g_autofree char *number = alg_count_format (count);

  return g_strdup_printf (ngettext ("%s block", "%s blocks", alg_count_plural (count)), number);
}

char *
alg_count_format_cycles (guint64 count)
{
  g_autofree char *number = alg_count_format (count);

  return g_strdup_printf (ngettext ("%s cycle", "%s cycles", alg_count_plural (count)), number);
}

char *
alg_count_format_maps_tried (guint64 count)
{
  g_autofree char *number = alg_count_format (count);

  return g_strdup_printf (ngettext ("%s map tried", "%s maps tried", alg_count_plural (count)),
                          number);
}
