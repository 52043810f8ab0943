/* What solve --all-targets adds. */

#pragma once

#include "cli/cli.h"
#include "solver/targets.h"

void alg_cli_write_targets (AlgJsonWriter *json, const AlgTargets *targets);
void alg_cli_print_targets (const AlgTargets *targets);
