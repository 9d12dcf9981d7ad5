import type { ReactNode } from 'react';
import { Carousel } from '../features/deals/carousel.tsx';
import { DealsSection } from '../features/deals/deals-section.tsx';
import { EarnBanner } from '../features/earnings/earn-banner.tsx';
import { FloatingEarningsButton } from '../features/earnings/floating-button.tsx';
import { FaqSection } from '../features/faq/faq-section.tsx';
import { About } from '../features/landing/about.tsx';
import { AccountBenefits } from '../features/landing/account-benefits.tsx';
import { Hero } from '../features/landing/hero.tsx';
import { HowItWorks } from '../features/landing/how-it-works.tsx';
import { OneByOne } from '../features/landing/one-by-one.tsx';
import { Splash } from '../features/landing/splash.tsx';
import { WhyUs } from '../features/landing/why-us.tsx';
import { NewsletterPopup } from '../features/newsletter/newsletter-popup.tsx';
import { PricingSection } from '../features/plans/pricing-section.tsx';

export function HomePage(): ReactNode {
  return (
    <>
      <Splash />
      <FloatingEarningsButton />
      <Hero />
      <OneByOne>
        <Carousel />
        <HowItWorks />
        <WhyUs />
        <DealsSection />
        <EarnBanner />
        <About />
        <FaqSection />
        <PricingSection />
        <AccountBenefits />
      </OneByOne>
      <NewsletterPopup />
    </>
  );
}
