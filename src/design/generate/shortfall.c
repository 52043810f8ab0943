#include "design/generate/shortfall.h"

#include <glib/gi18n.h>

/* A container of the rival that the brief could do without, or START. */
static AlgAction
find_spare_container (const AlgShortfall *shortfall, const AlgBrief *brief)
{
  AlgActionSet spare =
      shortfall->rival->actions & ALG_CONTAINERS & ~alg_brief_get_least_palette (brief);
  AlgActionSet loops = ALG_ACTION_BIT (ALG_ACTION_FOR) | ALG_ACTION_BIT (ALG_ACTION_WHILE);

  /* A lesson on a condition needs some loop. */
  if (brief->program == NULL && !(brief->taught & loops))
    spare &= ~loops;
  return spare != 0 ? __builtin_ctz (spare) : ALG_ACTION_START;
}

static char *
advise (const AlgShortfall *shortfall, const AlgBrief *brief)
{
  AlgAction spare = find_spare_container (shortfall, brief);

  if (spare != ALG_ACTION_START)
    return g_strdup_printf (_ ("Take “%s” off the palette"), alg_action_label (spare));
  if (shortfall->is_shadowed)
    return g_strdup (_ ("Make levels for that one instead"));
  return g_strdup (brief->has_ice ? _ ("Allow a larger map, or ask for fewer blocks")
                                  : _ ("Allow ice or a larger map, or ask for fewer blocks"));
}

static char *
explain_rival (const AlgShortfall *shortfall, const AlgBrief *brief)
{
  const char *cause = shortfall->is_shadowed ? _ ("This program is never the best: another makes "
                                                  "the same moves more cheaply on every map")
                      : brief->program != NULL
                          ? _ ("On the maps that were tried, another program did better")
                          : _ ("On the maps that were tried, another program did better, or did "
                               "without what is to be taught");
  g_autofree char *advice = advise (shortfall, brief);

  return g_strjoin (". ", cause, advice, NULL);
}

static char *
explain_route (const AlgBrief *brief)
{
  guint n = alg_brief_get_least_route (brief);

  if (brief->kept.width > 0)
    return g_strdup (
        _ ("The solution finds no way through the kept cells and the rest. Keep fewer cells"));
  return g_strdup_printf (ngettext ("No route of %u cell was found on which every block runs. Ask "
                                    "for another size, or for ice",
                                    "No route of %u cells was found on which every block runs. Ask "
                                    "for another size, or for ice",
                                    n),
                          n);
}

char *
alg_shortfall_explain (const AlgShortfall *shortfall, const AlgBrief *brief, gboolean *names_rival)
{
  *names_rival = FALSE;
  if (!shortfall->has_ideas)
    return g_strdup (_ ("No plain solution of that size has all that is to be taught. Ask for more "
                        "blocks, or teach less"));
  if (shortfall->lacks_proof)
    return g_strdup (
        _ ("A proof did not end within the limits. Allow more time, or ask for fewer blocks"));
  if (shortfall->repeats)
    return g_strdup (
        _ ("Further levels would only repeat the routes of these. Allow a larger map"));

  switch (shortfall->setback) {
  case ALG_SETBACK_ROUTE:
    return explain_route (brief);
  case ALG_SETBACK_ICE:
    return g_strdup (_ ("The solution never gets to slide. Ask for no ice, or a larger map"));
  case ALG_SETBACK_CHAPTER:
    return g_strdup (_ ("No further level was harder than the last, and beyond the earlier "
                        "solutions. Allow a larger map, or ask for fewer levels"));
  case ALG_SETBACK_TRAP:
    return g_strdup (_ ("No simulated player takes another way to the cheese. Ask for no trap, or "
                        "put a condition on the palette"));
  default:
    *names_rival = shortfall->rival != NULL;
    return *names_rival ? explain_rival (shortfall, brief)
                        : g_strdup (_ ("On the maps that were tried, another program did better"));
  }
}
