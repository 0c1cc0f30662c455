#pragma once

#include "core/terrain/rule_wizard.h"
#include "editor/pages/sheet.h"

namespace rw::editor {

class Workspace;

/// How far its conditions reach from the centre; at least 1.
int radiusOf(const Rule& rule);

/// A square of cells: in a type's colour where it is needed, and crossed out where it is forbidden.
void drawPattern(const Easel& easel, const Box& box, Workspace& app, const Rule& rule, int radius);
void drawOutcome(const Easel& easel, const Box& box, Workspace& app, const RuleOutcome& outcome);
/// The rules at work on some shapes of one terrain type.
void drawSample(const Easel& easel, const Box& box, Workspace& app, const RuleSet& rules, const std::string& terrain);
inline constexpr Size sampleCells{14, 9};
void drawLayout(const Easel& easel, const Box& box, const BlockLayout& layout, const QColor& color);

} // namespace rw::editor
