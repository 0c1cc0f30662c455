#pragma once

#include "core/model/project.h"

namespace rw {

/// Undo as a list of whole projects. Neighbours share all that an edit left alone, so a step costs what it touched.
class History {
public:
    struct Step {
        std::string label; ///< What led to this project, in the designer's words.
        Project project;
    };

    explicit History(Step first = {}) { m_steps.push_back(std::move(first)); }

    const Project& current() const { return m_steps[m_position].project; }
    const std::vector<Step>& steps() const { return m_steps; }
    std::size_t position() const { return m_position; }
    bool canUndo() const { return m_position > 0; }
    bool canRedo() const { return m_position + 1 < m_steps.size(); }

    /// Drops the steps that were undone. An edit that changed nothing is not recorded, and drops none.
    void push(std::string label, Project project);
    /// Changes every step alike, for what has happened outside and cannot be undone.
    void amend(const std::function<void(Project&)>& change);
    /// Undoes or redoes as far as that step.
    void goTo(std::size_t position);

private:
    std::vector<Step> m_steps;
    std::size_t m_position = 0;
};

} // namespace rw
