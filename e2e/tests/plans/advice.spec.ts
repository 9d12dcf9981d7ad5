import { expect } from '@playwright/test';
import { addToWishlist } from '@sparven/shared/client/wishlist';
import { handler } from '../../../supabase/functions/recommend/handler.ts';
import { startJsonService } from '../../../supabase/testing/json-service.ts';
import { FLASK } from '../../../supabase/testing/plans.ts';
import { open } from '../../support/site.ts';
import { arriveOn, region, test } from './helpers.ts';

test('with a model, the advice says what would be sent, and is labelled AI only after it was', async ({
  page,
  site,
  jacket,
}) => {
  const model = await startJsonService();
  const content = JSON.stringify({ ranking: [{ id: 0, text: 'Prova <b>koden</b> först.' }] });
  model.answer = () => ({ json: { choices: [{ message: { content } }] } });
  // The site's backend is shared with tests that need it without a model, so the function runs here with one.
  const env = {
    SUPABASE_URL: site.backend.apiUrl,
    SUPABASE_PUBLISHABLE_KEYS: JSON.stringify({ default: site.backend.publishableKey }),
    MODEL_API_URL: model.url,
    MODEL_NAME: 'stand-in',
    MODEL_PROVIDER: 'Modellbolaget',
  };
  await page.route('**/functions/v1/recommend', async (route, request) => {
    const reply = await handler(
      new Request(request.url(), { method: request.method(), headers: request.headers(), body: request.postData() }),
      env,
    );
    await route.fulfill({ headers: Object.fromEntries(reply.headers), body: await reply.text() });
  });

  const user = await arriveOn(page, site, 'platinum');
  await addToWishlist(user.client, `${jacket.url}&advice`, FLASK);
  await open(page, '/watch');
  const advice = region(page, 'Rekommendationer');
  const label = advice.getByText('AI', { exact: true });
  await expect(advice).toContainText(/Då skickas namn, butik, priser.*till Modellbolaget/);
  expect([model.calls, await label.count()]).toEqual([[], 0]);

  await advice.getByRole('button', { name: 'Rangordna med AI' }).click();
  await expect(label).toBeVisible();
  await expect(advice.getByRole('listitem')).toContainText(/Prova <b>koden<\/b> först\.Fjällboden har koden/);
  await model.close();
});
