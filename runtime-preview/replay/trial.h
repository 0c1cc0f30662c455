#pragma once

// The name that this header was released under.
#include "runtime-preview/replay/playtest_run.h"
