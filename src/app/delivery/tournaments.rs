//! Keeping a tournament's message in step with it, and making its last post. The tournament itself
//! goes on whether or not any of this arrives.

use super::sender::{Sender, Way};
use crate::app::fault::Result;
use crate::app::views;
use crate::chat::{Delivery, Exchange, Posted, Undelivered};
use crate::club::TournamentId;
use crate::club::tournament::{Finish, Phase};
use crate::store::StoredTournament;

/// Seconds between edits while results keep coming, which leaves the channel's limit to the boards.
const EDIT_EVERY: i64 = 3;

impl Sender {
    /// Answers the command that opened it. If that fails, the scheduler posts it.
    pub async fn say_tournament(
        &self,
        tournament: &StoredTournament,
        exchange: &dyn Exchange,
    ) -> Result<()> {
        let posted = self.send_table(tournament, Way::Say(exchange)).await;
        let Ok(Posted { message: Some(message), private: false, .. }) = posted else {
            return Ok(());
        };
        self.context().store().set_tournament_message(tournament.id, message).await?;
        self.mark_shown(tournament).await
    }

    /// Starts or ends a tournament whose time has come, and shows what is new. The caller holds its lock.
    pub async fn attend_tournament(&self, id: TournamentId) -> Result<()> {
        let app = self.context();
        let (mut tournament, _) =
            app.store().change_tournament(id, app.moment(), |_| Ok(())).await?;
        let is_shown = self.show_table(&mut tournament).await?;
        if self.announce(&tournament).await? && is_shown {
            self.mark_shown(&tournament).await
        } else {
            Ok(app.store().postpone_tournament(id, app.uptime()).await?)
        }
    }

    /// Edits the message, or posts it again if it has been deleted. Returns whether that worked.
    async fn show_table(&self, tournament: &mut StoredTournament) -> Result<bool> {
        let (mut location, was) = (tournament.location(), tournament.message.id);
        match self.send_table(tournament, Way::Edit(&mut location)).await {
            Err(Undelivered::Gone | Undelivered::OutOfReach) => {}
            edited => return Ok(edited.is_ok()),
        }
        // The same nonce after a lost answer gives the same message.
        let nonce = u64::from(tournament.id) ^ was.map_or(0, u64::from);
        let posted =
            self.send_table(tournament, Way::Post { channel: location.channel, nonce }).await;
        let Ok(Posted { message: Some(message), .. }) = posted else { return Ok(false) };
        tournament.message.id = Some(message);
        self.context().store().set_tournament_message(tournament.id, message).await?;
        Ok(true)
    }

    /// Makes the last post, if it is due. Returns false if that must be tried again.
    async fn announce(&self, tournament: &StoredTournament) -> Result<bool> {
        let Phase::Over(finish) = tournament.phase else { return Ok(true) };
        let is_awaited = finish != Finish::NeverStarted && tournament.players().next().is_some();
        if tournament.message.announced || !is_awaited {
            return Ok(true);
        }
        let mut way =
            Way::Post { channel: tournament.message.channel, nonce: !u64::from(tournament.id) };
        let draw = |look| views::tournament::last_post(tournament, finish, look);
        let is_posted = self.send_drawn(&mut way, draw).await.is_ok();
        if is_posted {
            self.context().store().mark_announced(tournament.id).await?;
        }
        Ok(is_posted)
    }

    async fn send_table(
        &self,
        tournament: &StoredTournament,
        mut way: Way<'_>,
    ) -> Delivery<Posted> {
        let draw = |look| views::tournament::message(tournament, look, self.context().game_clock());
        Ok(self.send_drawn(&mut way, draw).await?.0)
    }

    async fn mark_shown(&self, tournament: &StoredTournament) -> Result<()> {
        let (app, revision) = (self.context(), tournament.message.revision);
        Ok(app
            .store()
            .mark_tournament_shown(tournament.id, revision, app.uptime() + EDIT_EVERY)
            .await?)
    }
}
