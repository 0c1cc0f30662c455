#pragma once

#include <atomic>
#include <functional>

class QThreadPool;

namespace rw::editor {

/// The threads that all of the editor's background work shares. There are more than cores, so that a long search cannot
/// hold up a save.
QThreadPool& backgroundPool();

/// Tells work on another thread that its result is no longer wanted.
class CancelToken {
public:
    bool isCancelled() const { return *m_cancelled; }
    void cancel() const { *m_cancelled = true; }

private:
    std::shared_ptr<std::atomic<bool>> m_cancelled = std::make_shared<std::atomic<bool>>(false);
};

/// What becomes of work that is under way when newer work is started.
enum class Older { Cancel, Finish };

/// The part of BackgroundJob that does not depend on the type of the result.
class JobQueue {
public:
    using Delivery = std::function<void()>;

    JobQueue();
    /// Cancels, and waits for the thread.
    ~JobQueue();

    /// Drops what waits, and the result of what is under way.
    void cancel();
    /// Until all that was started has been delivered.
    void wait();
    /// Whether a result is still to come.
    bool isBusy() const;

protected:
    void enqueue(std::function<Delivery(const CancelToken&)> work, Older older);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Runs work off the UI thread, a piece at a time, and hands each result over on the UI thread. The latest wins: of
/// what is started meanwhile, only the last is kept. As a member, declare it after all that the work uses.
template <class T>
class BackgroundJob : public JobQueue {
public:
    void start(std::function<T(const CancelToken&)> work, std::function<void(T)> done, Older older = Older::Cancel)
    {
        enqueue(
            [work = std::move(work), done = std::move(done)](const CancelToken& token) -> Delivery {
                return [done, result = std::make_shared<T>(work(token))] { done(std::move(*result)); };
            },
            older);
    }
};

} // namespace rw::editor
