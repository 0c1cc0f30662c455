#include "editor/session/outside_changes.h"

#include "core/base/text.h"
#include "core/merge/merging.h"
#include "core/render/qt_types.h"
#include "editor/session/document.h"
#include "editor/session/messages.h"

namespace rw::editor {

namespace {

/// A file that has become unreadable is noted as damaged, and stays as it was last read. AssetFiles follows the assets.
Result<Project> withLastGoodFiles(const Project& disk, const Project& saved)
{
    FileTexts texts;
    for (const auto& [file, error] : disk.damaged) {
        if (const FileText text = textOf(saved, file))
            texts[file] = text;
    }
    RW_TRY(Project project, withTexts(disk, texts));
    project.damaged = disk.damaged;
    project.assets = saved.assets;
    return project;
}

} // namespace

OutsideChanges::OutsideChanges(Document& document, Messages& messages) : m_document(document), m_messages(messages)
{
    connect(&m_poll, &QTimer::timeout, this, &OutsideChanges::poll);
    connect(&document, &Document::replaced, this, [this] { m_stamps.clear(); });
    m_poll.start(500);
}

OutsideChanges::Look OutsideChanges::lookAt(Look look)
{
    if (stampsOf(look.folder, look.saved) != look.stamps)
        look.found = reloadProject(look.folder, look.saved, look.stamps);
    return look;
}

std::optional<OutsideChanges::Look> OutsideChanges::nextLook()
{
    const std::optional<Document::Home>& home = m_document.home();
    if (!home || !m_document.hasProject())
        return std::nullopt;
    if (std::exchange(m_folder, home->folder) != home->folder)
        m_stamps.clear();
    return Look{home->folder, home->saved, m_stamps};
}

void OutsideChanges::poll()
{
    const std::optional<Look> next = m_looking || !mayInterrupt() ? std::nullopt : nextLook();
    if (!next)
        return;
    m_looking = true;
    m_pool.start([this, next] {
        QMetaObject::invokeMethod(this, [this, look = lookAt(*next)] {
            m_looking = false;
            // If anything has been saved or begun meanwhile, the next look is the one to go by.
            if (const std::optional<Document::Home>& home = m_document.home();
                look.found && home && home->folder == look.folder && home->saved == look.saved && mayInterrupt())
                takeIn(look);
        });
    });
}

bool OutsideChanges::takeInNow()
{
    m_fault.clear();
    const std::optional<Look> next = nextLook();
    const std::optional<Look> look = next ? std::optional(lookAt(*next)) : std::nullopt;
    // With the project's folder gone or unreadable, the save itself says what is wrong.
    return !look || !look->found || !*look->found || takeIn(*look);
}

bool OutsideChanges::takeIn(const Look& look)
{
    Result<Project> disk = *look.found;
    if (disk)
        disk = withLastGoodFiles(*disk, look.saved);
    const Result<MergedProject> merged =
        disk.and_then([&](const Project& theirs) { return mergeProjects(look.saved, m_document.committed(), theirs); });
    if (!merged) {
        if (std::exchange(m_fault, merged.error().text()) != m_fault)
            m_messages.refuse({"changes from outside are not taken in: " + m_fault});
        return false;
    }
    m_fault.clear();
    m_stamps = look.stamps;
    if (*disk == look.saved)
        return true;
    const std::vector<std::string> files = changedFiles(look.saved, *disk);
    const std::string what = files.empty()       ? "which files are damaged"
                             : files.size() == 1 ? files.front()
                                                 : countOf(files.size(), "file");
    m_document.markSaved({look.folder, *disk});
    m_document.apply("Take in " + what + " from outside", merged->project);
    if (merged->conflicts.empty()) {
        m_messages.inform(toQt("Took in changes to " + what));
        return true;
    }
    std::string text =
        "Another program has changed what you are editing. Where there are two values, choose under Problems.\n";
    for (const std::string& place : merged->conflicts)
        text += '\n' + place;
    m_messages.alert("Changes from outside conflict with yours", {text});
    return false;
}

} // namespace rw::editor
