/* After a layout, GTK asks the display for the pointer and sends a motion of its own making. If a
 * button has come up by then, that motion overtakes the release, and cancels the click or the
 * stroke that the release would have finished. */

#pragma once

/* From now on, each new window drops such a motion. */
void alg_fake_motion_guard_windows (void);
