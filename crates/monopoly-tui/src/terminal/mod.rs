//! Running the game on a real terminal, and leaving that terminal as it was found.

mod keyboard;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{panic, thread};

use ratatui::crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use ratatui::crossterm::{cursor, execute};

use crate::{App, Key};

/// Something that wakes the game.
enum Input {
    Key(Key),
    Paste(String),
    Resized,
    /// Ctrl-C, a signal to end, or a terminal that has gone.
    Stop,
}

/// Whether there is a terminal to play on, for both the keys and the screen.
pub fn has_terminal() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Runs `app` on the terminal until the player quits or the program is told to stop.
///
/// # Errors
/// If the terminal cannot be set up or written to.
pub fn run(app: &mut App) -> io::Result<()> {
    let (sender, inputs) = mpsc::channel();
    #[cfg(unix)]
    watch_for_the_end(&sender)?;
    let _guard = TerminalGuard;
    // `TerminalGuard` shows the cursor. ratatui's drop would too, but panics on a closed terminal.
    let mut terminal = std::mem::ManuallyDrop::new(ratatui::try_init()?);
    // Without this, pasted text arrives as keys. A terminal that lacks it can still be played on.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    stop_on_a_panic(sender.clone());
    thread::spawn(move || keyboard::read_keys(&sender));
    play(app, &mut terminal, &inputs)
}

fn play(
    app: &mut App,
    terminal: &mut ratatui::DefaultTerminal,
    inputs: &Receiver<Input>,
) -> io::Result<()> {
    let began = Instant::now();
    while !app.has_quit() {
        app.tick(began.elapsed());
        terminal.draw(|frame| app.draw(frame.buffer_mut()))?;
        let timeout = app.next_tick().map(|due| due.saturating_sub(began.elapsed()));
        match inputs.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(Input::Key(key)) => app.press(key, began.elapsed()),
            Ok(Input::Paste(text)) => app.paste(&text, began.elapsed()),
            Ok(Input::Resized) | Err(RecvTimeoutError::Timeout) => {}
            Ok(Input::Stop) | Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}

/// Puts the terminal back when dropped, be it by a return or by a panic.
struct TerminalGuard;

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        // After a panic ratatui's hook has left the game's screen, so as to print the message.
        if !thread::panicking() {
            let _ = ratatui::try_restore();
        }
        let _ = execute!(io::stdout(), cursor::Show);
    }
}

/// Any thread's panic makes ratatui put the terminal back, and the game cannot go on without it.
fn stop_on_a_panic(sender: Sender<Input>) {
    let restore_and_report = panic::take_hook();
    panic::set_hook(Box::new(move |cause| {
        restore_and_report(cause);
        let _ = sender.send(Input::Stop);
    }));
}

/// Stops the game on a signal to end, or when the terminal hangs up without sending one.
#[cfg(unix)]
fn watch_for_the_end(sender: &Sender<Input>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    let on_signal = sender.clone();
    thread::spawn(move || signals.forever().try_for_each(|_| on_signal.send(Input::Stop)));

    // crossterm reads a closed terminal for ever, and never reports it.
    let on_hang_up = sender.clone();
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        if watched[0].revents().contains(PollFlags::HUP) {
            let _ = on_hang_up.send(Input::Stop);
        }
    });
    Ok(())
}
