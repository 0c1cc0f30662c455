#include "editor/document/document.h"

#include "core/store/storage.h"

namespace rw::editor {

void Document::reset(Kind kind, History::Step first, std::optional<Home> home)
{
    emit aboutToBeReplaced();
    m_kind = kind;
    m_history = History(std::move(first));
    m_home = std::move(home);
    m_homeMissing = false;
    show(m_history.current());
    emit replaced();
    emit stateChanged();
}

void Document::markSaved(Home home)
{
    m_home = std::move(home);
    m_homeMissing = false;
    emit stateChanged();
}

bool Document::setHomeMissing(bool missing)
{
    if (std::exchange(m_homeMissing, missing) == missing)
        return false;
    emit stateChanged();
    return true;
}

void Document::amend(const std::function<void(Project&, bool)>& change)
{
    m_history.amend([&](Project& project) { change(project, false); });
    if (m_home)
        change(m_home->saved, true);
    goTo(m_history.position());
}

bool Document::isModified() const
{
    return isOpen() && (!m_home || m_homeMissing || !(m_home->saved == m_history.current()));
}

QString Document::title() const
{
    if (!isOpen())
        return "Roomwright";
    return QString::fromStdString(project().settings->name) + (isModified() ? "* – Roomwright" : " – Roomwright");
}

bool Document::apply(const QString& label, const Result<Project>& edited)
{
    Project before = committed();
    before.storage = m_home ? m_home->saved.storage : StorageLink();
    Result<Project> whole = edited;
    for (const auto& follow : followUps)
        whole = whole.and_then([&](const Project& project) { return follow(before, project); });
    whole = whole.and_then([&](const Project& project) { return completeEdit(before, project); });
    if (whole)
        m_history.push(label.toStdString(), *whole);
    else
        m_messages.refuse(whole.error());
    goTo(m_history.position());
    return whole.has_value();
}

void Document::takeIn(const QString& label, const Project& merged)
{
    m_history.push(label.toStdString(),
                   m_home->saved.storage ? completeEdit(m_home->saved, merged).value_or(merged) : merged);
    goTo(m_history.position());
}

bool Document::preview(const Result<Project>& edited)
{
    if (edited)
        show(*edited);
    else
        m_messages.refuse(edited.error());
    return edited.has_value();
}

void Document::dropPreview()
{
    show(m_history.current());
}

void Document::goTo(std::size_t step)
{
    m_history.goTo(step);
    show(m_history.current());
    emit stateChanged();
}

void Document::show(const Project& project)
{
    const Project before = m_resolver.project();
    m_resolver.setProject(project);
    emit changed(before);
}

} // namespace rw::editor
