#include "editor/session/recovery.h"

#include "core/base/text.h"
#include "core/merge/merging.h"
#include "core/render/qt_types.h"
#include "core/store/keepsakes.h"
#include "editor/session/document.h"
#include "editor/session/messages.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLocale>

namespace rw::editor {

Recovery::Recovery(Document& document, Messages& messages) : m_document(document), m_messages(messages)
{
    m_pool.setMaxThreadCount(1);
    m_soon.setSingleShot(true);
    m_soon.setInterval(700);
    connect(&m_soon, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::stateChanged, this, &Recovery::followDocument);
    connect(&document, &Document::replaced, this, [this] {
        discard();
        m_folder.clear();
    });
}

Recovery::~Recovery()
{
    discard();
}

void Recovery::discard()
{
    m_soon.stop();
    m_pool.clear();
    m_pool.waitForDone();
    std::error_code ignored;
    std::filesystem::remove(m_file, ignored);
    m_lock.reset();
}

void Recovery::followDocument()
{
    const Path folder = m_document.projectFolder();
    if (std::exchange(m_folder, folder) != folder) {
        discard();
        m_file = folder.empty() ? Path() : recoveryFolder(folder) / (IdSource::random().next().text() + ".edits");
        if (!folder.empty())
            offer();
    }
    // Not started again, or steady work would put it off for ever.
    if (!m_folder.empty() && !m_soon.isActive() && (m_lock || m_document.isModified()))
        m_soon.start();
}

void Recovery::write()
{
    if (m_folder.empty() || !isFolder(m_folder))
        return;
    if (!m_lock)
        m_lock = std::make_unique<Claim>(m_file);
    m_pool.clear();
    m_pool.start(
        [this, folder = m_folder, file = m_file, saved = m_document.home()->saved, edited = m_document.committed()] {
            QMetaObject::invokeMethod(this, [this, done = writeRecovery(folder, file, saved, edited)] {
                if (!std::exchange(m_failed, !done) && !done)
                    m_messages.refuse({"unsaved edits are not safe from a crash: " + done.error().text()});
            });
        });
}

void Recovery::offer()
{
    std::vector<Path> names = listFiles(recoveryFolder(m_folder)).value_or(std::vector<Path>());
    std::ranges::sort(names, std::greater(), [this](const Path& name) {
        std::error_code ignored;
        return std::filesystem::last_write_time(recoveryFolder(m_folder) / name, ignored);
    });
    for (const Path& name : names) {
        const Path file = recoveryFolder(m_folder) / name;
        if (name.extension() != ".edits" || !Claim(file).isHeld())
            continue;
        const Result<UnsavedEdits> edits = readRecovery(file);
        if (!edits) {
            m_messages.refuse({"unsaved edits were left, but cannot be read: " + edits.error().text()});
            continue;
        }
        const QString when = QLocale().toString(QFileInfo(toQt(file.string())).lastModified(), QLocale::ShortFormat);
        const auto drop = [this, file] {
            std::error_code fault;
            if (std::filesystem::remove(file, fault))
                offer();
        };
        return m_messages.confirm(
            "Bring back unsaved edits?",
            QString("Roomwright stopped at %1 with edits to %2 that were not saved. Bringing them "
                    "back can be undone. If you cancel, they are offered again next time.")
                .arg(when, toQt(countOf(edits->edited.size(), "file"))),
            "Bring Back", [this, file] { restore(file); }, drop);
    }
}

void Recovery::restore(const Path& file)
{
    const Project now = m_document.committed();
    const Result<MergedProject> merged =
        readRecovery(file).and_then([&](const UnsavedEdits& edits) -> Result<MergedProject> {
            RW_TRY(const Project saved, withTexts(now, edits.saved));
            RW_TRY(const Project edited, withTexts(now, edits.edited));
            return mergeProjects(saved, edited, now);
        });
    if (!merged)
        return m_messages.alert("The edits could not be brought back, and are kept", merged.error());
    m_document.apply("Bring back unsaved edits", merged->project);
    if (!merged->conflicts.empty())
        m_messages.refuse({"some conflict with what was saved since, as in " + merged->conflicts.front()});
    // They are this window's now, and are never without a copy.
    write();
    m_pool.waitForDone();
    if (isFile(m_file) || !m_document.isModified()) {
        std::error_code ignored;
        std::filesystem::remove(file, ignored);
        offer();
    }
}

} // namespace rw::editor
