#pragma once

#include "exporters/export.h"

namespace rw {

/// The exporters' own, and LDtk, which is written by the code that edits its projects in place.
ExportFormats allExportFormats();

} // namespace rw
