/* A rival *shadows* a solution if it makes the same moves on every map, and does better wherever
 * the solution wins. It is the solution's own idea written more cheaply, and no map can stop it. */

#pragma once

#include "design/machine.h"

/* Only wins after all of the solution's @required blocks have run count. With @cycles_matter the
 * rival has to take fewer cycles; without, it only has to win. FALSE is no proof of the opposite.
 */
gboolean alg_machine_shadows (const AlgMachine *rival, const AlgMachine *solution,
                              AlgBlockSet required, gboolean cycles_matter);
