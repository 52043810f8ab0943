/* Leaves as program text, for tests that spell out many small programs. */

#pragma once

#define M " move-forward "
#define L " turn-left "
#define R " turn-right "
