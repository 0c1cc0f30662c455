#include "editor/features/export/browser_server.h"

#include "core/render/qt_types.h"
#include "editor/ui/tr.h"
#include "exporters/web/web_export.h"

#include <QDesktopServices>
#include <QMimeDatabase>
#include <QUrl>

#include <httplib.h>

#include <thread>

namespace rw::editor {

struct BrowserServer::Server {
    using Files = std::map<std::string, std::string>;

    httplib::Server http;
    std::atomic<std::shared_ptr<const Files>> files;
    int port = http.bind_to_any_port("127.0.0.1");
    std::atomic<bool> hasEnded = false;
    std::jthread thread;

    Server()
    {
        http.set_keep_alive_timeout(1);
        http.Get("/(.*)",
                 [this](const httplib::Request& request, httplib::Response& response) { answer(request, response); });
        thread = std::jthread([this] {
            http.listen_after_bind();
            hasEnded = true;
        });
    }
    ~Server()
    {
        // Stopping does nothing until it has started.
        while (!http.is_running() && !hasEnded)
            std::this_thread::yield();
        http.stop();
    }

    std::string host() const { return fmt::format("127.0.0.1:{}", port); }

    void answer(const httplib::Request& request, httplib::Response& response) const
    {
        const std::string name = request.path == "/" ? "index.html" : request.path.substr(1);
        const std::shared_ptr<const Files> now = files;
        // A page elsewhere could otherwise read the game, through a name of its own for this address.
        if (!now || !now->contains(name) || request.get_header_value("Host") != host()) {
            response.status = 404;
            return;
        }
        response.set_header("Cache-Control", "no-store");
        response.set_content(
            now->at(name),
            QMimeDatabase().mimeTypeForFile(toQt(name), QMimeDatabase::MatchExtension).name().toStdString());
    }
};

BrowserServer::BrowserServer(EditorContext& editor) : m_editor(editor) {}
BrowserServer::~BrowserServer() = default;

void BrowserServer::play()
{
    m_editor.task.start(
        Tr::tr("Making the web player"), Task::Cancel::Refused,
        [this, project = m_editor.document.committed()]() -> Task::Finish {
            Warnings warnings;
            Result<Server::Files> files = readyForExport(project).and_then(
                [&warnings](const Project& ready) { return webFilesOf(ready, warnings); });
            return [this, warnings, files = std::move(files)] {
                if (files && (!m_server || m_server->port < 0))
                    m_server = std::make_unique<Server>();
                if (!files || m_server->port < 0)
                    return m_editor.messages.alert(
                        Tr::tr("It cannot be played in a browser"),
                        files ? Error{Tr::tr("no port of this machine could be opened").toStdString()} : files.error());
                m_server->files = std::make_shared<const Server::Files>(*files);
                const QUrl url(toQt("http://" + m_server->host() + '/'));
                m_editor.messages.inform((QDesktopServices::openUrl(url)
                                              ? Tr::tr("Playing at %1, for as long as the editor is open")
                                              : Tr::tr("Open %1 in a browser"))
                                             .with(url.toString()),
                                         {Tr::tr("Play in a Browser"), warnings});
            };
        });
}

} // namespace rw::editor
