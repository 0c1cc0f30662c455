#pragma once

#include <QString>

#include <functional>

namespace rw::editor {

class EditorContext;

/// What must hold for a command to run, and what to tell the designer when it does not.
class Requirement {
public:
    Requirement() = default;
    Requirement(const QString& whyNot, std::function<bool()> holds) : m_parts{{whyNot, std::move(holds)}} {}

    /// The reason of the first part that does not hold; empty if all do. A part is asked only if those before it hold.
    QString obstacle() const;
    Requirement operator&&(const Requirement& other) const;

private:
    std::vector<std::pair<QString, std::function<bool()>>> m_parts;
};

/// The requirements that most commands have.
struct Needs {
    explicit Needs(const EditorContext& editor);

    Requirement document;
    Requirement project;
    Requirement notRunning;
    Requirement canvas;    ///< It is the tab in front.
    Requirement designing; ///< And it takes edits.
    Requirement arranging;
    Requirement room; ///< One is selected.
    Requirement editedRoom;
};

} // namespace rw::editor
