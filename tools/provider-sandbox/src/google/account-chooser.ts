/** The page holds nothing from the request: its script copies the query into the form. */
export const ACCOUNT_CHOOSER = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Google sandbox</title>
<link rel="icon" href="data:,">
<style>
  body { font: 16px/1.5 system-ui, sans-serif; max-width: 24rem; margin: 3rem auto; padding: 0 1rem }
  label { display: block; margin: 1rem 0 }
  input:not([type=checkbox]) { display: block; box-sizing: border-box; width: 100% }
  input, button { font: inherit; padding: 0.5rem }
</style>
<main>
  <h1>Choose who signs in</h1>
  <p>This sandbox stands in for Google. Be anyone you like.</p>
  <form>
    <label>Email <input name="email" type="email" required autofocus></label>
    <label>First name <input name="given_name"></label>
    <label>Last name <input name="family_name"></label>
    <label><input name="hosted" type="checkbox" checked> Google hosts this mailbox</label>
    <button>Continue</button>
    <button name="cancel" value="yes" formnovalidate>Cancel</button>
  </form>
</main>
<script>
  for (const [name, value] of new URLSearchParams(location.search)) {
    const field = Object.assign(document.createElement('input'), { type: 'hidden', name, value });
    document.forms[0].append(field);
  }
</script>
</html>`;
